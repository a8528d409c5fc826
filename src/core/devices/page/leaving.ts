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
    if (page.contains(event)) return enter(page);
    // A finger moves the focus only with the mouse-down that follows a tap.
    if ((event as PointerEvent).pointerType === 'touch') return;
    if (!isOnOwnScreen(event, game)) {
      press = event;
      if (isFocusDropped()) leave(page);
    } else if (page.ownsPads && isOver(event, game)) {
      // A portalled Resume button brings the player back to the game that was played last.
      enter(page);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isInside = page.contains(event);
    press = undefined;
    tab = event.code === 'Tab' || event.key === 'Tab' ? event : undefined;
    wasTabInside = isInside || isFocusDropped();
    if (isInside && !event.repeat) enter(page);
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
      if (isInside && isTabbing()) enter(page);
      if (!isInside && isLeaving()) leave(page);
      page.comeBack(isInside);
    }),
  );
  cleanups.listen(
    view,
    'focusout',
    ({ relatedTarget }) => {
      if (relatedTarget || page.isAway) return;
      if (isLeaving()) leave(page);
      // What had the focus was removed, disabled or blurred. The next key takes the focus back.
      else if (page.isEntered && isFocusDropped()) page.comeBack(true);
    },
    CAPTURE,
  );
  return cleanups.run;
}

/** The player comes into this embedded game, and so leaves any other that is not around or in it. */
export function enter(page: Page): void {
  const { environment, element } = page;
  const last = environment.lastFocused;
  if (page.isEntered && last === page) return;
  environment.lastFocused = page;
  page.isEntered = true;
  if (last && !isWithin(element!, last.element!) && !isWithin(last.element!, element!)) leave(last);
  page.arrivals.notify();
}

function leave(page: Page): void {
  if (!page.isEntered) return;
  page.host.transaction.run(() => {
    page.isEntered = false;
    page.host.router.cancelAll();
    page.setFocus(false);
    page.departures.notify('blur');
  });
}
