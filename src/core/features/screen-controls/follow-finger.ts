import type { ControlSender, UnitSender } from '../../devices/contract/sender.js';
import type { Feel, Side } from '../../model/controls/feel.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { LocalFrame } from '../../support/local-frame.js';
import type { Point } from '../../support/point.js';
import type { Needs } from '../parts.js';
import { clickForOtherFingers } from './second-finger.js';
import { slidingOf } from './slide.js';

interface Outputs {
  readonly sender: UnitSender;
  readonly outputs: readonly { readonly control: ControlSender; readonly side: Side | undefined }[];
}

const along = (side: Side, { x, y }: Point) =>
  side === 'right' ? x : side === 'down' ? y : 0 - (side === 'left' ? x : y);

/**
 * Drives controls from the one finger, pen or mouse that holds the element. It shows the value as
 * `--rgi-x`, `--rgi-y` and `data-held`, so that React renders nothing.
 */
export function followFinger(
  { router }: Needs<'router'>,
  element: HTMLElement,
  { sender, outputs }: Outputs,
  feel: Feel,
  sides: readonly Side[],
): () => void {
  const { control: first, side: firstSide } = outputs[0]!;
  const isArea = first.signal.shape === 'delta';
  const push = { x: 0, y: 0 };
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
    style.setProperty('--rgi-x', push.x.toFixed(3));
    style.setProperty('--rgi-y', push.y.toFixed(3));
    element.toggleAttribute('data-held', pointerId !== undefined);
  }

  function take(event: PointerEvent): void {
    if (pointerId !== undefined) return;
    const face = element.firstElementChild as HTMLElement;
    // However the face is turned or skewed, its centre is that of the box around it.
    const box = face.getBoundingClientRect();
    frame.measure(element);
    pointerId = event.pointerId ?? 0;
    const size = Math.max(face.offsetWidth, face.offsetHeight) || box.width;
    radius = isArea ? 1 : (size || parseFloat(style.getPropertyValue('--rgi-size'))) / 2;
    centreX = isArea ? event.clientX : box.left + box.width / 2;
    centreY = isArea ? event.clientY : box.top + box.height / 2;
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
    push.x = (event.clientX - centreX) / radius || 0;
    push.y = (event.clientY - centreY) / radius || 0;
    frame.toLocal(push);
    if (isArea) {
      centreX = event.clientX;
      centreY = event.clientY;
      if (push.x || push.y) first.set(push.x, push.y);
    } else {
      if (!sides.includes(push.x < 0 ? 'left' : 'right')) push.x = 0;
      if (!sides.includes(push.y < 0 ? 'up' : 'down')) push.y = 0;
      feel.shape(push);
      outputs.forEach(send);
    }
    show();
  }

  function send({ control, side }: Outputs['outputs'][number]): void {
    const { report, signal } = control;
    report.x = side ? along(side, push) : push.x;
    report.y = side ? 0 : push.y;
    if (signal.shape === 'button') report.x = Math.max(0, report.x);
    control.sendIfChanged();
  }

  function letGo(event?: PointerEvent): void {
    if (pointerId === undefined) return;
    pointerId = undefined;
    push.x = push.y = 0;
    if (!event) sender.cancel();
    else if (!isArea) outputs.forEach(send);
    (element.firstElementChild as HTMLElement).style.translate = '';
    show();
  }

  /** Assistive technology clicks with no pointer. */
  function onClick({ detail }: MouseEvent): void {
    if (!detail && !firstSide && first.signal.shape === 'button' && !first.signal.down) first.tap();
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
