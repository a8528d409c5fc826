import { originOf, sentEvents } from '../../core/devices/page/page-controls.js';
import { CAPTURE, type Cleanups } from '../../core/support/cleanups.js';
import { focusOf } from './dom.js';
import { isUsable } from './items.js';
import type { MenuFocus } from './menu-focus.js';
import { isInIdleFrame } from './take-focus.js';

const OPENING = ['aria-expanded', 'open'];

/** Keeps a menu's focus in step with the page. Returns what catches up at once. */
export function watchPage(focus: MenuFocus, cleanups: Cleanups, onChange: () => void) {
  const { element, popups } = focus;
  const { ownerDocument } = element;
  /** The focus was the menu's, and the player has not taken it elsewhere. */
  let isKept = false;
  let watchesPopups: boolean | undefined;

  const observer = new MutationObserver((records) => {
    const { last } = focus;
    const isRoutine = !popups.isAnyOpen && records.every(({ type }) => type === 'childList');
    if (isRoutine && last?.isConnected !== false) return;
    catchUp();
    if (last && !isUsable(last)) catchFall();
  });

  function catchFall(): void {
    // A menu that is the whole page leaves the focus of a mouse or keyboard alone.
    if (isKept && (focus.isSteering || !popups.source) && !isInIdleFrame(element))
      focus.catchFall();
  }

  function catchUp(): void {
    const { last } = focus;
    focus.follow();
    if (focusOf(element) !== ownerDocument.body) isKept = focus.hasFocus;
    // The rest of the page is watched closely only while a popup is out there.
    if (watchesPopups !== popups.isAnyOpen) {
      watchesPopups = popups.isAnyOpen;
      const options = { subtree: true, childList: watchesPopups, attributeFilter: OPENING };
      observer.observe(ownerDocument, options);
    }
    onChange();
    if (last && last !== focus.last) catchFall();
  }

  function onPointerDown(event: Event): void {
    if (sentEvents.has(event)) return;
    focus.isSteering = false;
    if (popups.holds(originOf(event) as HTMLElement)) return focus.unmark();
    isKept = false;
    popups.disown();
  }

  observer.observe(element, {
    subtree: true,
    childList: true,
    attributeFilter: [...OPENING, 'disabled', 'hidden'],
  });
  cleanups.add(() => observer.disconnect());
  cleanups.listen(ownerDocument, 'focusin', catchUp, CAPTURE);
  // A move inside one shadow root does not reach the document.
  if (element.getRootNode() !== ownerDocument) cleanups.listen(element, 'focusin', catchUp);
  cleanups.listen(ownerDocument, 'focusout', () => focus.noticeLeaving(), CAPTURE);
  cleanups.listen(ownerDocument, 'pointerdown', onPointerDown, CAPTURE);
  cleanups.listen(ownerDocument, 'toggle', catchUp, CAPTURE);
  catchUp();
  return catchUp;
}
