import type { ControlSender, UnitSender } from '../../devices/contract/sender.js';
import type { Feel } from '../../model/controls/feel.js';
import { CAPTURE, Listeners } from '../../support/listeners.js';
import type { Needs } from '../parts.js';

/**
 * Drives a control from the one finger, pen or mouse that holds the element. It shows the value as
 * `--rgi-x`, `--rgi-y` and `data-held`, so that React renders nothing.
 */
export function followFinger(
  { router }: Needs<'router'>,
  element: HTMLElement,
  { sender, control }: { readonly sender: UnitSender; readonly control: ControlSender },
  feel: Feel,
  size: number,
): () => void {
  const { signal } = control;
  const view = element.ownerDocument.defaultView!;
  const { style } = element;
  const listeners = new Listeners();
  let pointerId: number | undefined;
  let centreX = 0;
  let centreY = 0;
  let radius = 1;

  function show(): void {
    style.setProperty('--rgi-x', signal.x.toFixed(3));
    style.setProperty('--rgi-y', signal.y.toFixed(3));
    element.toggleAttribute('data-held', pointerId !== undefined);
  }

  function onDown(event: PointerEvent): void {
    if (pointerId !== undefined || event.button) return;
    const face = element.firstElementChild as HTMLElement;
    const box = face.getBoundingClientRect();
    pointerId = event.pointerId ?? 0;
    radius = (box.width || size) / 2;
    centreX = box.left + box.width / 2;
    centreY = box.top + box.height / 2;
    if (feel.floats) {
      const scale = box.width / face.offsetWidth || 1;
      const shift = (distance: number) => `${distance / scale}px`;
      face.style.translate = `${shift(event.clientX - centreX)} ${shift(event.clientY - centreY)}`;
      centreX = event.clientX;
      centreY = event.clientY;
    }
    onMove(event);
  }

  const isOwn = (event: PointerEvent) => (event.pointerId ?? 0) === pointerId;

  function onMove(event: PointerEvent): void {
    if (!isOwn(event) || Math.abs(event.clientX + event.clientY) === Infinity) return;
    control.report.x = (event.clientX - centreX) / radius || 0;
    control.report.y = signal.shape === 'vector' ? (event.clientY - centreY) / radius || 0 : 0;
    feel.shape(control.report);
    control.sendIfChanged();
    show();
  }

  function letGo(event?: PointerEvent): void {
    if (pointerId === undefined) return;
    pointerId = undefined;
    if (!event) sender.cancel();
    else if (signal.isLive) control.set(0);
    (element.firstElementChild as HTMLElement).style.translate = '';
    show();
  }

  /** Assistive technology clicks with no pointer. */
  function onClick({ detail }: MouseEvent): void {
    if (!detail && signal.shape === 'button' && !signal.down) control.tap();
  }

  const prevent = (event: Event) => event.preventDefault();

  listeners.on(element, 'pointerdown', sender.timed(onDown));
  listeners.on(view, 'pointermove', sender.timed(onMove), CAPTURE);
  listeners.on(
    view,
    'pointerup',
    sender.timed((event: PointerEvent) => isOwn(event) && letGo(event)),
    CAPTURE,
  );
  listeners.on(view, 'pointercancel', (event) => isOwn(event) && letGo(), CAPTURE);
  // The focus stays with the game, and Android opens no menu under a resting thumb.
  listeners.on(element, 'mousedown', prevent);
  listeners.on(element, 'contextmenu', prevent);
  listeners.on(element, 'click', sender.timed(onClick));
  listeners.add(router.cancellations.add(() => letGo()));
  listeners.add(() => letGo());
  return listeners.removeAll;
}
