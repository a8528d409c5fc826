/** Tells the player's leaving an embedded game from the page's own code moving the focus. */
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { focusedIn, isWithin, watchFocus } from './focus.js';
import { isOnPageControl, isTextField, originOf, sentEvents } from './page-controls.js';
import type { Page } from './page.js';
import { ancestorsOf } from './tree.js';

const POPUP = 'dialog,[popover],[role$=dialog],[role=menu],[role=listbox]';

function isOver({ clientX: x, clientY: y }: MouseEvent, game: HTMLElement): boolean {
  const { left, top, right, bottom } = game.getBoundingClientRect();
  return x > left && x < right && y > top && y < bottom;
}

/** Whether a press outside the game's element is on a screen that the game has portalled. */
function isOnOwnScreen(event: MouseEvent, game: HTMLElement): boolean {
  const origin = originOf(event) as HTMLElement;
  const isInPopup = (element: Element | null) =>
    ancestorsOf(element).some((at) => at.matches?.(POPUP) && !isWithin(game, at));
  // A press beside an open popup only closes it.
  if (isInPopup(focusedIn(game.ownerDocument)))
    return isInPopup(origin) || !isOnPageControl(event, game);
  return isOver(event, game) && !isTextField(origin);
}

/** The player leaves by a click or by Tab that takes the focus out. Returns what stops watching. */
export function watchLeavingOf(game: HTMLElement, page: Page): () => void {
  const document = game.ownerDocument;
  const view = document.defaultView!;
  const cleanups = new Cleanups();
  const isFocusDropped = () => document.activeElement === document.body;
  let press: Event | undefined;
  let tab: Event | undefined;
  let wasTabInside = false;
  // The browser acts on Tab after its handlers have run. A move before that is a handler's.
  const isTabbing = () => !!tab && !tab.eventPhase && !tab.defaultPrevented;
  const isLeaving = () => !!press || (isTabbing() && wasTabInside);

  function onPress(event: MouseEvent): void {
    if (sentEvents.has(event)) return;
    if (page.contains(event)) return page.enter();
    // A finger moves the focus only with the mouse-down that follows a tap.
    if ((event as PointerEvent).pointerType === 'touch') return;
    if (!isOnOwnScreen(event, game)) {
      press = event;
      if (isFocusDropped()) page.leave();
    } else if (page.ownsPads && isOver(event, game)) {
      // A portalled Resume button brings the player back to the game that was played last.
      page.enter();
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isInside = page.contains(event);
    press = undefined;
    tab = event.code === 'Tab' || event.key === 'Tab' ? event : undefined;
    wasTabInside = isInside || isFocusDropped();
    if (isInside && !event.repeat) page.enter();
  }

  for (const type of ['pointerdown', 'mousedown'] as const)
    cleanups.listen(view, type, onPress, CAPTURE);
  cleanups.listen(view, 'keydown', onKeyDown, CAPTURE);
  for (const type of ['pointerup', 'pointercancel', 'mouseup', 'keyup'] as const)
    cleanups.listen(view, type, () => (press = tab = undefined), CAPTURE);
  cleanups.listen(view, 'blur', () => (press = tab = undefined));
  cleanups.add(
    watchFocus(view, (event) => {
      const isInside = page.contains(event);
      if (isInside && isTabbing()) page.enter();
      if (!isInside && isLeaving()) page.leave();
      page.comeBack(isInside);
    }),
  );
  cleanups.listen(
    view,
    'focusout',
    ({ relatedTarget }) => {
      if (relatedTarget || page.isAway) return;
      if (isLeaving()) page.leave();
      // What had the focus was removed, disabled or blurred. The next key takes the focus back.
      else if (page.isEntered && isFocusDropped()) page.comeBack(true);
    },
    CAPTURE,
  );
  return cleanups.run;
}
