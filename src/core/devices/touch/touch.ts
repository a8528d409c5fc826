import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import type { InputManager } from '../../manager/manager-types.js';
import { engineOf } from '../../manager/manager.js';
import { onePer } from '../../support/one-per.js';
import { lastUsedOf } from '../../features/players/last-used.js';
import type { DeviceDefinition, HostContext } from '../contract/define-device.js';
import { CAPTURE, Listeners } from '../../support/listeners.js';
import { isTrackpadPinch } from '../mouse/wheel.js';
import { isOnPageControl, originOf } from '../page/page-controls.js';
import { PREVENT } from '../../runtime/signals/signal.js';
import { Stroke, movePair, type Contact } from './gestures.js';

export const TOUCH_CONTROLS = {
  Tap: 'button',
  DoubleTap: 'button',
  LongPress: 'button',
  SwipeUp: 'button',
  SwipeDown: 'button',
  SwipeLeft: 'button',
  SwipeRight: 'button',
  Position: 'point',
  Drag: 'delta',
  Pan: 'delta',
  Pinch: 'delta',
  Rotate: 'delta',
} as const;

/** A finger on the game. The object follows the finger until it lifts. */
export interface Finger {
  readonly id: number;
  /** In the target's pixels, like `Touch.Position`. */
  readonly x: number;
  readonly y: number;
}

interface TrackedFinger extends Contact {
  readonly id: number;
  x: number;
  y: number;
}

/** Browsers report a trackpad pinch as a wheel that moves -100 times the logarithm of the scale. */
const PINCH_PER_WHEEL_PIXEL = -0.01;

export const fingersOf = /* @__PURE__ */ onePer<Engine, TrackedFinger[]>(() => []);

/** The fingers that `touchDevice` follows, oldest first. It is one array, kept up to date. */
export function getFingers(manager: InputManager): readonly Finger[] {
  return fingersOf(engineOf(manager));
}

function listen({ engine, unit, view, element }: HostContext): (() => void) | undefined {
  if (!view) return engine.cancellations.add(unit.cancel);
  const listeners = new Listeners();
  const fingers = fingersOf(engine);
  const stroke = new Stroke(unit);
  const from: Contact = { clientX: 0, clientY: 0 };
  /** The finger that began the gesture. No other takes over `Position`, which would jump. */
  let first: TrackedFinger | undefined;

  const isOverGame = (event: Event) => !!element || originOf(event).localName === 'canvas';

  function fingerOf({ pointerId, pointerType }: PointerEvent): TrackedFinger | undefined {
    for (let i = 0; pointerType === 'touch' && i < fingers.length; i++)
      if (fingers[i]!.id === pointerId) return fingers[i];
    return undefined;
  }

  function place(finger: TrackedFinger, event: PointerEvent): void {
    finger.x = finger.clientX = event.clientX;
    finger.y = finger.clientY = event.clientY;
    engine.page.toGamePixels(finger);
    if (finger === first) unit.signal('Position').set(finger.x, finger.y);
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || isOnPageControl(event, element)) return;
    if (!Number.isFinite(event.clientX + event.clientY)) return;
    if (fingerOf(event)) cancel();
    const finger = { id: event.pointerId, x: 0, y: 0, clientX: 0, clientY: 0 };
    unit.time = engine.scheduler.clock.timeOf(event);
    engine.batch(() => lastUsedOf(engine).notice(unit));
    if (fingers.push(finger) === 1) {
      first = finger;
      stroke.begin(event);
    } else {
      stroke.abandon();
    }
    place(finger, event);
  }

  function onMove(event: PointerEvent): void {
    const finger = fingerOf(event);
    if (!finger) return;
    unit.time = engine.scheduler.clock.timeOf(event);
    const x = event.clientX - (from.clientX = finger.clientX);
    const y = event.clientY - (from.clientY = finger.clientY);
    if ((!x && !y) || !Number.isFinite(x + y)) return;
    place(finger, event);
    const index = fingers.indexOf(finger);
    if (fingers.length === 1) {
      stroke.move(finger);
      unit.signal('Drag').set(x, y);
    } else if (index === 0 || index === 1) {
      movePair(unit, from, finger, fingers[1 - index]!);
    }
  }

  function onUp(event: PointerEvent): void {
    const finger = fingerOf(event);
    if (!finger) return;
    unit.time = engine.scheduler.clock.timeOf(event);
    remove(fingers, finger);
    if (finger === first) stroke.end(finger);
  }

  function cancel(): void {
    fingers.length = 0;
    stroke.abandon();
    unit.cancel();
  }

  function onWheel(event: WheelEvent): void {
    if (!isTrackpadPinch(engine, event) || !Number.isFinite(event.deltaY)) return;
    if (element && !engine.page.hasFocus) return;
    const pinch = unit.signal('Pinch');
    unit.time = engine.scheduler.clock.timeOf(event);
    pinch.set(event.deltaY * PINCH_PER_WHEEL_PIXEL);
    if (pinch.claim >= PREVENT && isOverGame(event)) event.preventDefault();
  }

  function preventUnderFinger(event: Event): void {
    if (fingers.length && event.cancelable && isOverGame(event)) event.preventDefault();
  }

  listeners.on(element ?? view, 'pointerdown', onDown);
  listeners.on(view, 'pointermove', onMove, CAPTURE);
  listeners.on(view, 'pointerup', onUp, CAPTURE);
  listeners.on(view, 'pointercancel', (event) => fingerOf(event) && cancel(), CAPTURE);
  listeners.on(element ?? view, 'wheel', onWheel, { passive: false });
  // Android opens the context menu on a long press.
  listeners.on(element ?? view, 'contextmenu', preventUnderFinger, CAPTURE);
  if (element) {
    const { touchAction } = element.style;
    element.style.touchAction = 'none';
    listeners.add(() => (element.style.touchAction = touchAction ?? ''));
  } else {
    // `touch-action` must be set before contact, and which canvas is the game is not known then.
    listeners.on(view, 'touchmove', preventUnderFinger, { passive: false });
  }
  listeners.add(engine.cancellations.add(cancel));
  listeners.add(cancel);
  return listeners.removeAll;
}

/** Fingers on the game, as the `Touch.*` controls. Pass it to `manager.addDevice`. */
export const touchDevice: DeviceDefinition<typeof TOUCH_CONTROLS> = {
  name: 'Touch',
  controls: TOUCH_CONTROLS,
  start: (context) => listen(context as HostContext),
};
