import { once } from './cleanups.js';
import { DEV } from './dev.js';
import type { Signal } from './devices/signal.js';
import type { Engine } from './engine.js';
import { invalidOption } from './errors/binding-error.js';
import type { ControlEvent, ManagerEvents } from './manager-types.js';
import { Observers } from './observers.js';

const controlFeeds = /* @__PURE__ */ new WeakMap<Engine, () => void>();

function toControlEvent({ unit, control, shape, time, x, y, ...signal }: Signal): ControlEvent {
  return {
    control,
    device: unit.kind,
    player: unit.player < 0 ? undefined : unit.player,
    time,
    value: shape === 'button' || shape === 'axis' ? x : Math.hypot(x, y),
    x,
    y,
    pressed: signal.pressed > 0,
    released: signal.released > 0 && !signal.isCanceled,
    canceled: signal.isCanceled,
    taken: signal.claim > 0,
  };
}

/** What `manager.on` does. */
export function observe<Type extends keyof ManagerEvents>(
  engine: Engine,
  type: Type,
  listener: (event: ManagerEvents[Type]) => void,
): () => void {
  const { errors, events, router } = engine;
  if (type === 'error') return errors.listeners.add(listener as (error: unknown) => void);
  if (DEV && !['control', 'connect', 'disconnect', 'focus'].includes(type)) {
    throw invalidOption(
      `There is no event "${type}". Use control, connect, disconnect, focus or error.`,
    );
  }
  const observers = events.get(type) ?? new Observers<never>(errors.report);
  events.set(type, observers);
  const off = observers.add(listener);
  if (type === 'control' && observers.size === 1) {
    // Events are made only while someone listens.
    const stop = router.observers.add((signal) =>
      engine.announce('control', toControlEvent(signal)),
    );
    controlFeeds.set(engine, stop);
  }
  return once(() => {
    off();
    if (type === 'control' && !observers.size) controlFeeds.get(engine)?.();
  });
}
