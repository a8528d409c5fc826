import { MOUSE_CONTROLS } from '../../model/controls/names.js';
import { correctModifiers } from '../keyboard/modifier-keys.js';
import { CAPTURE, type Listeners } from '../../support/listeners.js';
import { isOnPageControl, originOf } from '../page/page-controls.js';
import { KEPT_BY_NOBODY, KEPT_FROM_ALL, NOT_TAKEN, PREVENT } from '../../runtime/signals/signal.js';
import type { Device, Unit } from '../../runtime/signals/unit.js';
import { createWheel, isTrackpadPinch } from './wheel.js';

/** In the order of their bits in `buttons`. */
const MOUSE_BUTTONS = ['Left', 'Right', 'Middle', 'Back', 'Forward'] as const;
/** The bit for each value of `button`, where middle and right are swapped. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

export const MOUSE: Device = { name: 'Mouse', controls: MOUSE_CONTROLS };

export function listenToMouse(unit: Unit, listeners: Listeners): void {
  const { engine } = unit;
  const { page, pointer } = engine;
  const { view, element } = page;
  listeners.add(engine.cancellations.add(unit.cancel));
  if (!view) return;
  const buttons = MOUSE_BUTTONS.map((name) => unit.signal(name));
  const position = unit.signal('Position');
  const move = unit.signal('Move');
  const emitWheel = createWheel(unit);
  const point = { x: 0, y: 0 };
  /** The buttons of a press that began inside the game. */
  let held = 0;
  let isDragOnControl = false;
  let isTouch = false;
  let wasInside = false;

  const isOverGame = (event: Event) =>
    page.isPointerLocked ||
    (element ? page.contains(event) : originOf(event).localName === 'canvas');

  function begin(event: MouseEvent): void {
    unit.time = engine.scheduler.clock.timeOf(event);
    if (page.hasFocus || !element) correctModifiers(engine.keyboard, event);
  }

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
    if (hasMoved || element || !position.isLive) sendPosition();
  }

  function setButtons(bits: number): void {
    const changed = bits ^ held;
    held = bits;
    for (let i = 0; changed && i < buttons.length; i++) {
      if (!(changed & (1 << i))) continue;
      const isDown = bits & (1 << i);
      if (isDown) buttons[i]!.keptBy = isDragOnControl ? KEPT_FROM_ALL : KEPT_BY_NOBODY;
      buttons[i]!.set(isDown ? 1 : 0);
    }
  }

  function onPointerDown(event: PointerEvent): void {
    isTouch = event.pointerType === 'touch';
    if (isTouch) return;
    begin(event);
    track(event);
    isDragOnControl = isOnPageControl(event, element);
    setButtons(event.buttons || (BUTTON_BITS[event.button] ?? 0));
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    const isLocked = page.isPointerLocked;
    const isInside = !element || held || isLocked || (!event.buttons && page.contains(event));
    // The move that leaves still sets the position, so that it does not stick inside the edge.
    if (!isInside && !wasInside) return;
    wasInside = !!isInside;
    begin(event);
    // Simulated events report no movement, only positions.
    const isDerived = !event.isTrusted && !event.movementX && !event.movementY && position.isLive;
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
    begin(event);
    if (!page.isPointerLocked) track(event);
    setButtons(event.buttons & held & ~(BUTTON_BITS[event.button] ?? 0));
  }

  function cancel(): void {
    held = 0;
    unit.cancel();
  }

  listeners.on(element ?? view, 'pointerdown', onPointerDown);
  listeners.on(view, 'pointermove', onPointerMove, CAPTURE);
  listeners.on(view, 'pointerup', onPointerUp, CAPTURE);
  listeners.on(
    view,
    'pointercancel',
    (event) => event.pointerType === 'touch' || cancel(),
    CAPTURE,
  );
  // Testing Library reports a second button with mouse events only.
  listeners.on(view, 'mousedown', (event) => {
    if (!held || isTouch) return;
    begin(event);
    setButtons(held | (BUTTON_BITS[event.button] ?? 0));
  });
  listeners.on(
    view,
    'mouseup',
    (event) => {
      if (isTouch) return;
      begin(event);
      setButtons(held & ~(BUTTON_BITS[event.button] ?? 0));
      // Chromium navigates on the mouse-up of the side buttons.
      if (
        event.button > 2 &&
        page.contains(event) &&
        (buttons[event.button]?.claim ?? 0) >= PREVENT
      )
        event.preventDefault();
    },
    CAPTURE,
  );
  listeners.on(element ?? view, 'dblclick', (event) => {
    if (isTouch || isOnPageControl(event, element)) return;
    begin(event);
    unit.signal('DoubleClick').tap();
  });
  listeners.on(
    element ?? view,
    'wheel',
    (event) => {
      // The page scrolls past an embedded game until the player has entered it.
      if (element && !page.hasFocus) return;
      // A trackpad pinch sets the Control flag with no key down, so flags correct nothing here.
      unit.time = engine.scheduler.clock.timeOf(event);
      if (isTrackpadPinch(engine, event)) return;
      if (emitWheel(event) >= PREVENT && isOverGame(event)) event.preventDefault();
    },
    { passive: false },
  );
  listeners.on(view, 'contextmenu', (event) => {
    const right = buttons[1]!;
    if (right.claim >= PREVENT && isOverGame(event)) event.preventDefault();
    right.claim = NOT_TAKEN;
    // The menu swallows every key-up and mouse-up that follows. Under pointer lock none opens.
    if (!event.defaultPrevented && !page.isPointerLocked) engine.cancelInput();
  });
  listeners.on(
    view,
    'scroll',
    () => {
      // The page moves under a still pointer.
      unit.time = engine.scheduler.clock.now();
      if (position.isLive) sendPosition();
    },
    { capture: true, passive: true },
  );
  listeners.add(engine.cancellations.add(() => (held = 0)));
}
