import { toModifiers } from '../../model/controls/keys.js';
import type { ActionEvent, ActionHandlers, Actions } from '../../model/maps/types.js';
import { CANCEL, MOTION, PRESS, RELEASE, REPEAT } from '../../reading/change.js';
import { DEV } from '../../support/dev.js';
import { hasOwn } from '../../support/predicates.js';
import { playerOf } from '../signals/unit.js';
import type { Activation } from './activation.js';
import type { LiveAction } from './live-action.js';

interface Position {
  readonly x: number;
  readonly y: number;
}

function inWorld({ options, host, lens }: Activation, { x, y }: Position): Position {
  const point = { x, y };
  host.transaction.callbackDepth++;
  lens.moveToWorld(options, point);
  host.transaction.callbackDepth--;
  return point;
}

let lastPointer: Position = /* @__PURE__ */ Object.freeze({ x: 0, y: 0 });

/** Reuses the last frozen position, since freezing is slow and the pointer is often still. */
function pointerOf(activation: Activation, position: Position): Position {
  const { x, y } = activation.options.toWorld ? inWorld(activation, position) : position;
  return x === lastPointer.x && y === lastPointer.y
    ? lastPointer
    : (lastPointer = Object.freeze({ x, y }));
}

function eventOf(activation: Activation, action: LiveAction, value: Position): ActionEvent {
  const { router, units } = activation.host;
  const { change } = action;
  const { unit } = action.cause!.signal;
  const { kind } = action.definition;
  const { x, y } = kind === 'point' ? inWorld(activation, value) : value;
  const ownPointer = (unit.kind === 'touch' || unit.owner) && unit.signals.get('Position');
  const event = {
    action: action.name,
    control: change.control,
    device: unit.kind,
    player: action.cause!.source.binding.variant.player ?? playerOf(unit),
    time: change.time,
    value: kind === 'button' || kind === 'axis' ? x : Math.hypot(x, y),
    x,
    y,
    duration: action.isHeld || change.flags & (RELEASE | CANCEL) ? change.time - change.start : 0,
    repeat: (change.flags & REPEAT) !== 0,
    modifiers: toModifiers(router.modifiers),
    pointer: pointerOf(activation, ownPointer || units.mousePosition),
  };
  // Each handler gets its own event, so freezing, which is slow, serves only to catch mistakes.
  return DEV ? Object.freeze(event) : event;
}

/** Several repeats can fall due at once, and the first may deactivate the map. */
function whileActive(activation: Activation, handler: (event: ActionEvent) => unknown) {
  return (event: ActionEvent) => activation.isActive && handler(event);
}

function call(
  activation: Activation,
  handlers: ActionHandlers<Actions> | undefined,
  action: LiveAction,
  value: Position,
): void {
  const handler = handlers && hasOwn(handlers, action.name) && handlers[action.name];
  if (!handler) return;
  activation.host.transaction.defer(
    action.change.flags & REPEAT ? whileActive(activation, handler) : handler,
    eventOf(activation, action, value),
    activation.scope,
  );
}

/** Queues the handlers for an action's latest change. They run once routing is over. */
export function callHandlers(activation: Activation, action: LiveAction): void {
  const { change, previous } = action;
  const { options } = activation;
  const { flags } = change;
  if (flags & PRESS) call(activation, options.onPress, action, change);
  if (flags & RELEASE) call(activation, options.onRelease, action, previous);
  if (flags & CANCEL) call(activation, options.onCancel, action, previous);
  if (flags & MOTION || change.x !== previous.x || change.y !== previous.y)
    call(activation, options.onChange, action, change);
}
