import { MOUSE_CONTROLS } from '../../model/controls/names.js';
import { PREVENT, TAKEN } from '../../runtime/routing/route.js';
import { RESERVED_ENTIRELY } from '../../runtime/signals/report.js';
import { isBrowser } from '../../support/globals.js';
import { CAPTURE } from '../../support/cleanups.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import { isKeyHeld, isWanted } from '../contract/services.js';
import { FIRST_CURSOR_ID } from '../page/emulated-events.js';
import { isOnPageControl, originOf } from '../page/page-controls.js';
import { createWheel, isTrackpadPinch } from './wheel.js';

/** In the order of their bits in `buttons`. */
const MOUSE_BUTTONS = ['Left', 'Right', 'Middle', 'Back', 'Forward'] as const;
const RIGHT_BUTTON = 1;
/** The bit for each value of `button`, where middle and right are swapped. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

function listenToMouse(context: DeviceContext<typeof MOUSE_CONTROLS>, view: Window): void {
  const { sender, page, services, element, listen } = context;
  const { pointer } = page;
  const buttons = MOUSE_BUTTONS.map((name) => sender.control(name));
  const position = sender.control('Position');
  const move = sender.control('Move');
  const emitWheel = createWheel(sender);
  const point = { x: 0, y: 0 };
  /** The buttons of a press that began inside the game. */
  let held = 0;
  let isDragOnControl = false;
  let isTouch = false;
  let wasInside = false;
  /** The next context menu is the right button's, not a key's or a long press's. */
  let isMenuByClick = false;

  const isOverGame = (event: Event) =>
    page.isPointerLocked ||
    (element ? page.contains(event) : originOf(event).localName === 'canvas');

  /** A modifier weakens a claim, to spare the keyboard's shortcuts. A click has none to spare. */
  const takes = ({ routed, signal }: (typeof buttons)[number]) =>
    routed.claim >= PREVENT || (routed.claim >= TAKEN && isWanted(services, signal.control));
  /** Control is held as one of the game's own keys, as for crouching. */
  const isControlPlayed = (event: MouseEvent) =>
    event.ctrlKey &&
    ['ControlLeft', 'ControlRight'].some(
      (key) => isKeyHeld(services, key) && isWanted(services, key),
    );

  function sendPosition(): void {
    point.x = pointer.x;
    point.y = pointer.y;
    page.toGamePixels(point);
    position.set(point.x, point.y);
  }

  function track({ clientX, clientY }: MouseEvent): void {
    if (!Number.isFinite(clientX + clientY)) return;
    const hasMoved = clientX !== pointer.x || clientY !== pointer.y;
    pointer.x = clientX;
    pointer.y = clientY;
    if (hasMoved || element || !position.signal.isLive) sendPosition();
  }

  function setButtons(bits: number): void {
    const changed = bits ^ held;
    held = bits;
    for (let i = 0; changed && i < buttons.length; i++) {
      if (!(changed & (1 << i))) continue;
      const isDown = bits & (1 << i);
      if (isDown && isDragOnControl) buttons[i]!.report.reservedFor = RESERVED_ENTIRELY;
      if (isDown && i === RIGHT_BUTTON) isMenuByClick = true;
      buttons[i]!.set(isDown ? 1 : 0);
    }
  }

  /** Firefox opens its menu for Shift with the right button, and sends no `contextmenu`. */
  function noticeForcedMenu({ shiftKey, button }: MouseEvent): void {
    if (shiftKey && button === 2 && !page.isPointerLocked && isBrowser(/Firefox/))
      services.router.cancelAll();
  }

  function onPointerDown(event: PointerEvent): void {
    isTouch = event.pointerType === 'touch';
    if (isTouch) return;
    track(event);
    isDragOnControl = isOnPageControl(event, element);
    setButtons(event.buttons || (BUTTON_BITS[event.button] ?? 0));
    noticeForcedMenu(event);
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    // PixiJS repeats the last move that it heard, which may be a pad's cursor's.
    if (!event.isTrusted && event.pointerId >= FIRST_CURSOR_ID) return;
    const isLocked = page.isPointerLocked;
    const isInside = !element || held || isLocked || (!event.buttons && page.contains(event));
    // The move that leaves still sets the position, so that it does not stick inside the edge.
    if (!isInside && !wasInside) return;
    wasInside = !!isInside;
    // Simulated events report no movement, only positions.
    const isDerived =
      !event.isTrusted && !event.movementX && !event.movementY && position.signal.isLive;
    const x = isDerived ? event.clientX - pointer.x : event.movementX;
    const y = isDerived ? event.clientY - pointer.y : event.movementY;
    if (!isLocked) track(event);
    if (isInside && (x || y) && Number.isFinite(x + y) && !(held && isDragOnControl))
      move.set(x, y);
    // Only the first press and last release have events of their own. The others come as moves.
    if (held) setButtons(event.buttons);
  }

  function onPointerUp(event: PointerEvent): void {
    if (event.pointerType === 'touch' || !held) return;
    if (!page.isPointerLocked) track(event);
    setButtons(event.buttons & held & ~(BUTTON_BITS[event.button] ?? 0));
  }

  function cancel(): void {
    held = 0;
    context.cancel();
  }

  listen(element ?? view, 'pointerdown', onPointerDown);
  listen(view, 'pointermove', onPointerMove, CAPTURE);
  listen(view, 'pointerup', onPointerUp, CAPTURE);
  listen(view, 'pointercancel', (event) => event.pointerType === 'touch' || cancel(), CAPTURE);
  // Testing Library reports a second button with mouse events only.
  listen(view, 'mousedown', (event) => {
    if (!held || isTouch) return;
    setButtons(held | (BUTTON_BITS[event.button] ?? 0));
    noticeForcedMenu(event);
  });
  listen(
    view,
    'mouseup',
    (event) => {
      if (isTouch) return;
      setButtons(held & ~(BUTTON_BITS[event.button] ?? 0));
      noticeForcedMenu(event);
      // Chromium navigates on the mouse-up of the side buttons.
      if (
        event.button > 2 &&
        page.contains(event) &&
        (buttons[event.button]?.routed.claim ?? 0) >= PREVENT
      )
        event.preventDefault();
    },
    CAPTURE,
  );
  listen(element ?? view, 'dblclick', (event) => {
    if (isTouch || isOnPageControl(event, element)) return;
    sender.control('DoubleClick').tap();
  });
  listen(
    element ?? view,
    'wheel',
    (event) => {
      // The page scrolls past an embedded game until the player has entered it.
      if (element && !page.hasFocus) return;
      if (isTrackpadPinch(services, event)) return;
      const needed = isControlPlayed(event) ? TAKEN : PREVENT;
      if (emitWheel(event) >= needed && isOverGame(event)) event.preventDefault();
    },
    { passive: false },
  );
  listen(view, 'contextmenu', (event) => {
    const isTaken = isMenuByClick && takes(buttons[RIGHT_BUTTON]!);
    // macOS opens the menu for Control with the left button, which in a game is crouch and fire.
    const isPlay =
      event.ctrlKey &&
      held & 1 &&
      !isDragOnControl &&
      (takes(buttons[0]!) || isControlPlayed(event));
    if ((isTaken || isPlay) && isOverGame(event)) event.preventDefault();
    isMenuByClick = false;
    // The menu swallows every key-up and mouse-up that follows. Under pointer lock none opens.
    if (!event.defaultPrevented && !page.isPointerLocked) services.router.cancelAll();
  });
  listen(
    view,
    'scroll',
    () => {
      // The page moves under a still pointer.
      if (position.signal.isLive) sendPosition();
    },
    { capture: true, passive: true },
  );
  context.onInputLost(() => (held = 0));
}

export const mouseDevice: DeviceDefinition<typeof MOUSE_CONTROLS> = {
  name: 'Mouse',
  controls: MOUSE_CONTROLS,
  start(context) {
    context.onInputLost(context.cancel);
    if (context.view) listenToMouse(context, context.view);
  },
};
