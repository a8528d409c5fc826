import { createEngine, pageWorld, type Engine } from './engine.js';

/** The engine of `getInputManager()`, and of every hook whose provider has no `target` or `manager`. */
export function sharedEngine(): Engine {
  return (pageWorld.shared ??= createEngine());
}

/** Nobody owns the shared manager, so whatever listens to it starts it. Returns what undoes that. */
export function startIfShared(engine: Engine): () => void {
  return engine === pageWorld.shared ? engine.lifecycle.start() : () => {};
}
