/** Functions for a game whose loop is another engine's. */
import { outerScopeOf } from '../../features/recovery/boundaries.js';
import { guardWith, type Guarded } from '../../features/recovery/guard.js';
import { NUMBER, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/**
 * `useEngineError`'s `guard` outside React. What the callback throws goes to the outermost
 * boundary, and it is skipped while that shows a screen. With no boundary, it stays stopped once it
 * has failed.
 */
export function guard<Args extends unknown[], Result>(
  manager: InputManager,
  callback: (...args: Args) => Result,
): (...args: Args) => Guarded<Result>;
/** Reports a rejection to the outermost boundary, and then resolves to `undefined`. */
export function guard<Value>(
  manager: InputManager,
  promise: PromiseLike<Value>,
): Promise<Value | undefined>;
export function guard(manager: InputManager, work: Parameters<typeof guardWith>[2]): unknown {
  const engine = engineOf(manager);
  return guardWith(engine.errors, outerScopeOf(engine), work);
}

/**
 * Runs a frame now: the polls, the timers and every `useGameLoop`. Call it from another clock while
 * the window's frames have stopped, as in a WebXR session.
 *
 * @param time - The frame's timestamp, on the `performance.now()` clock.
 */
export function runFrame(manager: InputManager, time: number): void {
  const { scheduler, transaction } = engineOf(manager);
  if (DEV) checkOptions('runFrame', { time: time ?? null }, { time: NUMBER });
  if (scheduler.inFrame || transaction.callbackDepth) return;
  // The frame asks the window for the next one, and such requests must not pile up.
  if (scheduler.handle !== undefined) transaction.clock.cancelFrame(scheduler.handle);
  scheduler.runFrame(time);
}
