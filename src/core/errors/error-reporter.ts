import { Observers } from '../observers.js';
import type { EngineError } from './engine-error.js';
import type { Scope } from './scope.js';
import { toEngineError } from './to-engine-error.js';

/** The one place that every error passes through. */
export class ErrorReporter {
  /** It is handing an error to the host, so the window's `error` event is only an echo. */
  isEchoing = false;

  private readonly tellHost = (error: unknown): void => {
    this.isEchoing = true;
    if (typeof reportError === 'function') reportError(error);
    else console.error(error);
    this.isEchoing = false;
  };

  /** Run before the listeners, and may fill in `error.report`. */
  readonly annotators = new Observers<EngineError>(this.tellHost);
  readonly listeners = new Observers<EngineError>(this.tellHost);

  /** Tells the listeners only. */
  announce(error: EngineError): void {
    this.annotators.notify(error);
    this.listeners.notify(error);
  }

  /** Tells the listeners and the scope. With neither, the host hears of it: none is swallowed. */
  readonly report = (thrown: unknown, scope?: Scope): void => {
    const error = toEngineError(thrown);
    this.announce(error);
    if (!scope?.capture(error) && !this.listeners.size) this.tellHost(thrown);
  };
}
