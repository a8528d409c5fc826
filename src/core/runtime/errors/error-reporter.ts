import type { EngineError } from '../../support/engine-error.js';
import { Observers } from '../../support/observers.js';
import type { Scope } from './scope.js';

/** Recognises errors, and tells those who listen. */
export interface ErrorAudience {
  readonly hasListeners: boolean;
  announce(thrown: unknown): EngineError;
}

/** The one place that every error passes through. */
export class ErrorReporter {
  audience: ErrorAudience | undefined;
  /** It is handing an error to the host, so the window's `error` event is only an echo. */
  isEchoing = false;

  /** Tells the audience and the scope. With neither, the host hears of it: none is swallowed. */
  readonly report = (thrown: unknown, scope?: Scope): void => {
    // With no audience it stays as it was thrown, and a scope recognises it.
    const error = this.audience?.announce(thrown) ?? thrown;
    if (!scope?.capture(error) && !this.audience?.hasListeners) this.tellHost(thrown);
  };

  readonly tellHost = (error: unknown): void => {
    this.isEchoing = true;
    if (typeof reportError === 'function') reportError(error);
    else console.error(error);
    this.isEchoing = false;
  };

  /** A list of listeners whose errors are reported here. */
  createObservers<Event = void>(): Observers<Event> {
    return new Observers(this.report);
  }
}
