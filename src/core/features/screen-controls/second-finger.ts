import { sentEvents } from '../../devices/page/page-controls.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';

export const CLICKABLE =
  'button,a[href],summary,label,[type=button],[type=submit],[type=checkbox],[type=radio],' +
  '[role=button],[role=link],[role=tab],[role=switch],[role=checkbox],[role=radio],[role=option],[role^=menuitem]';

const watched = /* @__PURE__ */ new WeakSet<Window>();

function clickIfTapped(event: PointerEvent): void {
  // A finger is captured by what it landed on, so this is the same element as at the start.
  const path = event.composedPath() as Partial<HTMLElement>[];
  const control = path.find((node) => node.matches?.(CLICKABLE)) as HTMLElement | undefined;
  if (!control || control.matches('.rgi-touch')) return;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  if (x < left || x > right || y < top || y > bottom) return;
  // Where a browser would click after all, this stops it from doing so twice.
  const prevent = (end: Event) => end.cancelable && end.preventDefault();
  path[0]!.addEventListener!('touchend', prevent, { once: true });
  control.click?.();
}

/**
 * Browsers make no click of a tap while another finger is down, so this does, from a thumb's
 * landing on a control until the last finger lifts. That can outlast the control: Pause removes
 * the stick, and Resume must work under the same thumb.
 */
export function clickForOtherFingers(
  { router }: Needs<'router'>,
  view: Window,
  thumb: PointerEvent,
): void {
  if (thumb.pointerType !== 'touch' || watched.has(view)) return;
  const fingers = new Set([thumb.pointerId]);
  const cleanups = new Cleanups();

  function onDown({ pointerType, pointerId, isPrimary }: PointerEvent): void {
    if (pointerType !== 'touch') return;
    // It is alone, so a lift was missed.
    if (isPrimary) cleanups.run();
    else fingers.add(pointerId);
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || sentEvents.has(event)) return;
    fingers.delete(event.pointerId);
    if (!fingers.size) cleanups.run();
    if (event.type === 'pointerup' && event.pointerId !== thumb.pointerId) clickIfTapped(event);
  }

  watched.add(view);
  cleanups.add(() => watched.delete(view));
  cleanups.listen(view, 'pointerdown', onDown, CAPTURE);
  cleanups.listen(view, 'pointerup', onEnd, CAPTURE);
  cleanups.listen(view, 'pointercancel', onEnd, CAPTURE);
  cleanups.add(router.cancellations.add(cleanups.run));
}
