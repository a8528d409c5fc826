import { TOUCH_CONTROLS } from '../../model/controls/added-controls.js';
import { PREVENT } from '../../runtime/routing/route.js';
import { CAPTURE } from '../../support/cleanups.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import { isTrackpadPinch } from '../mouse/wheel.js';
import { isOnPageControl, originOf } from '../page/page-controls.js';
import type { Page } from '../page/page.js';
import { Stroke, movePair, type Contact } from './gestures.js';

/** A finger on the game. The object follows the finger until it lifts. */
export interface Finger {
  /** The same for as long as the finger is down. */
  readonly id: number;
  /** In the target's pixels, like `Touch.Position`. */
  readonly x: number;
  /** In the target's pixels, growing downwards. */
  readonly y: number;
}

interface TrackedFinger extends Contact {
  readonly id: number;
  x: number;
  y: number;
}

/** Browsers report a trackpad pinch as a wheel that moves -100 times the logarithm of the scale. */
const PINCH_PER_WHEEL_PIXEL = -0.01;

/** The fingers on a game, oldest first. It is one array, kept up to date. */
export const fingersOf = /* @__PURE__ */ onePer<Page, TrackedFinger[]>(() => []);

function listenToFingers(context: DeviceContext<typeof TOUCH_CONTROLS>, view: Window): () => void {
  const { sender, page, services, element, listen } = context;
  const fingers = fingersOf(page);
  const stroke = new Stroke(sender, services);
  const from: Contact = { clientX: 0, clientY: 0 };
  /** The finger that began the gesture. No other takes over `Position`, which would jump. */
  let first: TrackedFinger | undefined;

  const isOverGame = (event: Event) => !!element || originOf(event).localName === 'canvas';

  function fingerOf({ pointerId, pointerType }: PointerEvent): TrackedFinger | undefined {
    for (let i = 0; pointerType === 'touch' && i < fingers.length; i++)
      if (fingers[i]!.id === pointerId) return fingers[i];
    return undefined;
  }

  /** Gestures go by `clientX` and `clientY`, which turn with a game that follows its rotation. */
  function track(finger: TrackedFinger, event: PointerEvent): void {
    finger.x = event.clientX;
    finger.y = event.clientY;
    if (element) page.target!.turn(element, finger);
    finger.clientX = finger.x;
    finger.clientY = finger.y;
    finger.x = event.clientX;
    finger.y = event.clientY;
    page.toGamePixels(finger);
  }

  function place(finger: TrackedFinger): void {
    if (finger === first) sender.control('Position').set(finger.x, finger.y);
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || isOnPageControl(event, element)) return;
    if (!Number.isFinite(event.clientX + event.clientY)) return;
    if (fingerOf(event)) cancel();
    const finger = { id: event.pointerId, x: 0, y: 0, clientX: 0, clientY: 0 };
    track(finger, event);
    page.noticeTouch(sender.unit);
    if (fingers.push(finger) === 1) {
      first = finger;
      stroke.begin(finger);
    } else {
      stroke.abandon();
    }
    place(finger);
  }

  function onMove(event: PointerEvent): void {
    const finger = fingerOf(event);
    if (!finger || !Number.isFinite(event.clientX + event.clientY)) return;
    from.clientX = finger.clientX;
    from.clientY = finger.clientY;
    track(finger, event);
    const x = finger.clientX - from.clientX;
    const y = finger.clientY - from.clientY;
    if (!x && !y) return;
    place(finger);
    const index = fingers.indexOf(finger);
    if (fingers.length === 1) {
      stroke.move(finger);
      sender.control('Drag').set(x, y);
    } else if (index === 0 || index === 1) {
      movePair(sender, from, finger, fingers[1 - index]!);
    }
  }

  function onUp(event: PointerEvent): void {
    const finger = fingerOf(event);
    if (!finger) return;
    remove(fingers, finger);
    if (finger === first) stroke.end(finger);
  }

  function cancel(): void {
    fingers.length = 0;
    stroke.abandon();
    context.cancel();
  }

  function onWheel(event: WheelEvent): void {
    if (!isTrackpadPinch(services, event) || !Number.isFinite(event.deltaY)) return;
    if (element && !page.hasFocus) return;
    const claim = sender.control('Pinch').set(event.deltaY * PINCH_PER_WHEEL_PIXEL);
    if (claim >= PREVENT && isOverGame(event)) event.preventDefault();
  }

  function preventUnderFinger(event: Event): void {
    if (fingers.length && event.cancelable && isOverGame(event)) event.preventDefault();
  }

  listen(element ?? view, 'pointerdown', onDown);
  listen(view, 'pointermove', onMove, CAPTURE);
  listen(view, 'pointerup', onUp, CAPTURE);
  listen(view, 'pointercancel', (event) => fingerOf(event) && cancel(), CAPTURE);
  listen(element ?? view, 'wheel', onWheel, { passive: false });
  // Android opens the context menu on a long press.
  listen(element ?? view, 'contextmenu', preventUnderFinger, CAPTURE);
  const touchAction = element?.style.touchAction ?? '';
  if (element) element.style.touchAction = 'none';
  // `touch-action` must be set before contact, and which canvas is the game is not known then.
  else listen(view, 'touchmove', preventUnderFinger, { passive: false });
  context.onInputLost(cancel);
  return () => {
    if (element) element.style.touchAction = touchAction;
    cancel();
  };
}

/** Fingers on the game, as the `Touch.*` controls. Pass it to `manager.addDevice`. */
export const touchDevice: DeviceDefinition<typeof TOUCH_CONTROLS> = {
  name: 'Touch',
  controls: TOUCH_CONTROLS,
  start: (context) =>
    context.view ? listenToFingers(context, context.view) : context.onInputLost(context.cancel),
};
