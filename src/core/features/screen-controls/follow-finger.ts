import type { ControlSender, UnitSender } from '../../devices/contract/sender.js';
import type { Feel } from '../../model/controls/feel.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { LocalFrame } from '../../support/local-frame.js';
import type { Needs } from '../parts.js';
import { clickForOtherFingers } from './second-finger.js';
import { slidingOf } from './slide.js';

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
  const cleanups = new Cleanups();
  const frame = new LocalFrame();
  const sliding = feel.slides ? slidingOf(router) : undefined;
  let pointerId: number | undefined;
  let centreX = 0;
  let centreY = 0;
  let radius = 1;

  function show(): void {
    style.setProperty('--rgi-x', signal.x.toFixed(3));
    style.setProperty('--rgi-y', signal.y.toFixed(3));
    element.toggleAttribute('data-held', pointerId !== undefined);
  }

  function take(event: PointerEvent): void {
    if (pointerId !== undefined) return;
    const face = element.firstElementChild as HTMLElement;
    // However the face is turned or skewed, its centre is that of the box around it.
    const box = face.getBoundingClientRect();
    frame.measure(element);
    pointerId = event.pointerId ?? 0;
    radius = (face.offsetWidth || box.width || size) / 2;
    centreX = box.left + box.width / 2;
    centreY = box.top + box.height / 2;
    if (feel.floats) {
      const { x, y } = frame.toLocal({ x: event.clientX - centreX, y: event.clientY - centreY });
      face.style.translate = `${x}px ${y}px`;
      centreX = event.clientX;
      centreY = event.clientY;
    }
    onMove(event);
  }

  function onDown(event: PointerEvent): void {
    if (event.button) return;
    clickForOtherFingers({ router }, view, event);
    sliding?.follow(event);
    take(event);
  }

  const isOwn = (event: PointerEvent) => (event.pointerId ?? 0) === pointerId;

  function onMove(event: PointerEvent): void {
    if (!isOwn(event) || Math.abs(event.clientX + event.clientY) === Infinity) return;
    const { report } = control;
    report.x = (event.clientX - centreX) / radius || 0;
    report.y = (event.clientY - centreY) / radius || 0;
    frame.toLocal(report);
    if (signal.shape !== 'vector') report.y = 0;
    feel.shape(report);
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
  const leave = sender.timed((event: PointerEvent) => isOwn(event) && letGo(event));

  cleanups.listen(element, 'pointerdown', sender.timed(onDown));
  cleanups.listen(view, 'pointermove', sender.timed(onMove), CAPTURE);
  cleanups.listen(view, 'pointerup', leave, CAPTURE);
  cleanups.listen(view, 'pointercancel', (event) => isOwn(event) && letGo(), CAPTURE);
  // The focus stays with the game, and Android opens no menu under a resting thumb.
  cleanups.listen(element, 'mousedown', prevent);
  cleanups.listen(element, 'contextmenu', prevent);
  cleanups.listen(element, 'click', sender.timed(onClick));
  if (sliding) cleanups.add(sliding.add({ element, enter: sender.timed(take), leave }));
  cleanups.add(router.cancellations.add(() => letGo()));
  cleanups.add(() => letGo());
  return cleanups.run;
}
