import { CAPTURE, Listeners } from '../../core/support/listeners.js';
import type { Signal } from '../../core/runtime/signals/signal.js';

/** How a control turns a finger into a value. */
export interface Feel {
  /** It centres itself under the finger that lands. */
  readonly floats: boolean;
  /** Given the finger in radii from the centre, in `nextX` and `nextY`, it writes the value there. */
  shape(signal: Signal): void;
}

/**
 * Drives a signal from the one finger, pen or mouse that holds the element. It shows the value as
 * `--rgi-x`, `--rgi-y` and `data-held`, so that React renders nothing.
 */
export function followFinger(
  element: HTMLElement,
  signal: Signal,
  feel: Feel,
  size: number,
): () => void {
  const { unit } = signal;
  const { scheduler, cancellations } = unit.engine;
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
    signal.nextX = (event.clientX - centreX) / radius || 0;
    signal.nextY = signal.shape === 'vector' ? (event.clientY - centreY) / radius || 0 : 0;
    feel.shape(signal);
    signal.time = scheduler.clock.timeOf(event);
    if (signal.nextX !== signal.x || signal.nextY !== signal.y) signal.send();
    show();
  }

  function letGo(event?: PointerEvent): void {
    if (pointerId === undefined) return;
    pointerId = undefined;
    if (!event) {
      unit.cancel();
    } else if (signal.isLive) {
      unit.time = scheduler.clock.timeOf(event);
      signal.set(0);
    }
    (element.firstElementChild as HTMLElement).style.translate = '';
    show();
  }

  const prevent = (event: Event) => event.preventDefault();

  listeners.on(element, 'pointerdown', onDown);
  listeners.on(view, 'pointermove', onMove, CAPTURE);
  listeners.on(view, 'pointerup', (event) => isOwn(event) && letGo(event), CAPTURE);
  listeners.on(view, 'pointercancel', (event) => isOwn(event) && letGo(), CAPTURE);
  // The focus stays with the game, and Android opens no menu under a resting thumb.
  listeners.on(element, 'mousedown', prevent);
  listeners.on(element, 'contextmenu', prevent);
  listeners.on(element, 'click', ({ detail }) => {
    // Assistive technology clicks with no pointer.
    if (detail || signal.shape !== 'button' || signal.down) return;
    unit.time = scheduler.clock.now();
    signal.tap();
  });
  listeners.add(cancellations.add(() => letGo()));
  listeners.add(() => letGo());
  return listeners.removeAll;
}
