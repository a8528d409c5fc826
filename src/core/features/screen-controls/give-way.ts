import { sentEvents } from '../../devices/page/page-controls.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { CLICKABLE } from './second-finger.js';

const FIELD = 'input,select,textarea,[contenteditable]';

function areaOf(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return width * height;
}

/** The page's button or field that a pointer would have landed on with no control in the way. */
function controlUnder(cover: HTMLElement, { clientX, clientY }: PointerEvent) {
  const root = cover.getRootNode() as Document | ShadowRoot;
  const below = root.elementsFromPoint?.(clientX, clientY).find((it) => !it.closest('.rgi-touch'));
  const box = cover.offsetParent ?? cover.ownerDocument.documentElement;
  for (let at = below as HTMLElement | null; at && !at.contains(cover); at = at.parentElement) {
    if (at.matches(`${CLICKABLE},${FIELD}`)) return at;
    // React gives an `onclick` to whatever has an `onClick`. A canvas or a large one is the game itself.
    if (at.onclick && at.localName !== 'canvas' && areaOf(at) < areaOf(box) / 4) return at;
  }
  return undefined;
}

function activate(control: HTMLElement): void {
  if (control.matches(FIELD)) control.focus();
  // An SVG element has no `click`.
  const init = { bubbles: true, cancelable: true, composed: true, detail: 1 };
  if (!control.matches(':disabled')) control.dispatchEvent(new MouseEvent('click', init));
  try {
    if (control.localName === 'select') (control as HTMLSelectElement).showPicker?.();
  } catch {
    // A frame from another origin may not open the list. The select has the focus all the same.
  }
}

/**
 * Hands a pointer to the page's own button under an on-screen control, so that no layout can cover
 * the way to a menu. Call it in the capture phase, since it keeps such a pointer from the control.
 */
export function giveWay(cover: HTMLElement, down: PointerEvent): void {
  const control = !down.button && controlUnder(cover, down);
  if (!control) return;
  const view = cover.ownerDocument.defaultView!;
  const cleanups = new Cleanups();
  const forward = (event: PointerEvent) => {
    event.stopImmediatePropagation();
    const copy = new view.PointerEvent(event.type, event);
    sentEvents.add(copy);
    control.dispatchEvent(copy);
  };

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    cleanups.run();
    const isTap = event.type === 'pointerup' && controlUnder(cover, event) === control;
    forward(event);
    if (isTap) activate(control as HTMLElement);
  }

  forward(down);
  // The browser's own click would land on whatever the button has opened.
  const prevent = (end: Event) => end.cancelable && end.preventDefault();
  if (down.pointerType === 'touch') cover.addEventListener('touchend', prevent, { once: true });
  cleanups.listen(view, 'pointerup', onEnd, CAPTURE);
  cleanups.listen(view, 'pointercancel', onEnd, CAPTURE);
}
