import { Observers } from '../observers.js';
import type { EngineError } from './engine-error.js';
import type { Scope } from './scope.js';
import { toEngineError } from './to-engine-error.js';

function reportUnhandled(error: unknown): void {
  if (typeof reportError === 'function') reportError(error);
  else console.error(error);
}

/** The one place that every error passes through. */
export class ErrorReporter {
  readonly listeners = new Observers<EngineError>(reportUnhandled);

  /** Tells the listeners and the scope. With neither, the host hears of it: none is swallowed. */
  readonly report = (thrown: unknown, scope?: Scope): void => {
    const error = toEngineError(thrown);
    this.listeners.notify(error);
    if (scope) scope.capture(error);
    else if (!this.listeners.size) reportUnhandled(thrown);
  };
}
