import { toModifiers } from '../../model/controls/keys.js';
import type { Activation } from './activation.js';
import { CANCEL, MOTION, PRESS, RELEASE, REPEAT } from '../../reading/change.js';
import type { LiveAction } from './live-action.js';
import type { ActionEvent, ActionHandlers, Actions } from '../../model/maps/types.js';

/** An error in the game's `toWorld` must not break the routing that is under way. */
function toWorld(activation: Activation, point: { x: number; y: number }) {
  try {
    const world = activation.options.toWorld?.(point) ?? point;
    return { x: world.x, y: world.y };
  } catch (error) {
    activation.reportLater(error);
    return point;
  }
}

function eventOf(action: LiveAction, { x, y }: { x: number; y: number }): ActionEvent {
  const { activation, change, definition } = action;
  const { engine, options, player } = activation;
  const { unit } = action.cause!.signal;
  const { kind } = definition;
  if (kind === 'point') ({ x, y } = toWorld(activation, { x, y }));
  const position = (unit.kind === 'touch' && unit.signals.get('Position')) || engine.mousePosition;
  const pointer = { x: position.x, y: position.y };
  return Object.freeze({
    action: action.name,
    control: change.control,
    device: unit.kind,
    player: player ?? Math.max(0, unit.player),
    time: change.time,
    value: kind === 'button' || kind === 'axis' ? x : Math.hypot(x, y),
    x,
    y,
    duration:
      action.trigger.isHeld || change.flags & (RELEASE | CANCEL) ? change.time - change.start : 0,
    repeat: (change.flags & REPEAT) !== 0,
    modifiers: toModifiers(engine.router.modifiers),
    pointer: Object.freeze(options.toWorld ? toWorld(activation, pointer) : pointer),
  });
}

/** Several repeats can fall due at once, and the first may deactivate the map. */
function whileActive(activation: Activation, handler: (event: ActionEvent) => unknown) {
  return (event: ActionEvent) => activation.isActive && handler(event);
}

function call(
  handlers: ActionHandlers<Actions> | undefined,
  action: LiveAction,
  value: { x: number; y: number },
): void {
  const handler = handlers && Object.hasOwn(handlers, action.name) && handlers[action.name];
  const { engine, scope } = action.activation;
  if (!handler) return;
  engine.defer(
    action.change.flags & REPEAT ? whileActive(action.activation, handler) : handler,
    eventOf(action, value),
    scope,
  );
}

/** Queues the handlers for an action's latest change. They run once its recipients are all fixed. */
export function callHandlers(action: LiveAction): void {
  const { change, previous } = action;
  const { options } = action.activation;
  const { flags } = change;
  if (flags & PRESS) call(options.onPress, action, change);
  if (flags & RELEASE) call(options.onRelease, action, previous);
  if (flags & CANCEL) call(options.onCancel, action, previous);
  if (flags & MOTION || change.x !== previous.x || change.y !== previous.y)
    call(options.onChange, action, change);
}
