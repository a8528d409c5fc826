import { errorFeedOf } from '../features/error-feed/error-feed.js';
import { watchCovered } from '../features/layers/covered.js';
import { NOT_TAKEN, type Routed } from '../runtime/routing/route.js';
import { playerOf } from '../runtime/signals/unit.js';
import { invalidOption } from '../support/binding-error.js';
import { DEV } from '../support/dev.js';
import { hasOwn } from '../support/predicates.js';
import type { Engine } from './engine.js';
import type { ConnectionEvent, ControlEvent, ManagerEvents } from './manager-types.js';

function toControlEvent({ signal, claim }: Routed): ControlEvent {
  const { unit, control, shape, time, x, y } = signal;
  return {
    control,
    device: unit.kind,
    player: playerOf(unit),
    time,
    value: shape === 'button' || shape === 'axis' ? x : Math.hypot(x, y),
    x,
    y,
    pressed: signal.pressed > 0,
    released: signal.released > 0 && !signal.isCanceled,
    canceled: signal.isCanceled,
    taken: claim > NOT_TAKEN,
  };
}

type Feed<Event> = (engine: Engine, tell: (event: Event) => void) => () => void;

function connections(isConnected: boolean): Feed<ConnectionEvent> {
  return (engine, tell) =>
    engine.units.announcements.add((unit) => {
      if (unit.isConnected === isConnected)
        tell({ device: unit.kind, id: unit.id, player: playerOf(unit) });
    });
}

const FEEDS: { [Type in Exclude<keyof ManagerEvents, 'error'>]: Feed<ManagerEvents[Type]> } = {
  control: ({ router }, tell) => router.observers.add((routed) => tell(toControlEvent(routed))),
  connect: /* @__PURE__ */ connections(true),
  disconnect: /* @__PURE__ */ connections(false),
  focus: ({ page }, tell) => page.focusChanges.add(() => tell({ focused: page.hasFocus })),
  modal: watchCovered,
};

/** What `manager.on` does. Events are made only while someone listens, and wait for routing to end. */
export function observe(
  engine: Engine,
  type: keyof ManagerEvents,
  listener: (event: never) => unknown,
): () => void {
  const hear = listener as (event: object) => unknown;
  if (type === 'error') return errorFeedOf(engine).listeners.add(hear);
  if (!hasOwn(FEEDS, type)) {
    throw invalidOption(
      DEV
        ? `There is no event "${type}". Use control, connect, disconnect, focus, modal or error.`
        : '',
    );
  }
  let isListening = true;
  const deliver = (event: object) => isListening && hear(event);
  const stop = FEEDS[type](engine, (event) =>
    engine.transaction.defer(deliver, Object.freeze(event)),
  );
  return () => {
    isListening = false;
    stop();
  };
}
