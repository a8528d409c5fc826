import { createEngine, type Engine } from './engine.js';
import { noteSharedHook } from './split-warning.js';

let shared: Engine | undefined;

/** The engine of the hooks that have no provider. */
export function sharedEngine(): Engine {
  return (shared ??= createEngine({}));
}

/** Notes, until the returned function is called, that a hook uses an engine. Call it behind `DEV`. */
export function noteHook(engine: Engine): (() => void) | undefined {
  return engine === shared ? noteSharedHook(engine) : undefined;
}
