import type { EngineError } from '../../support/engine-error.js';
import { Observers } from '../../support/observers.js';
import type { Scope } from './scope.js';

/** Classifies errors, and passes them to the game's error listeners. */
export interface ErrorAudience {
  readonly hasListeners: boolean;
  announce(thrown: unknown): EngineError;
}

/** The one place that every error passes through. */
export class ErrorReporter {
  audience: ErrorAudience | undefined;
  /**
   * True while an error is passed to the browser, so that its `error` event is not reported again.
   */
  isEchoing = false;

  /** Tells the listeners and the error boundary. With neither, the error goes to the browser. */
  readonly report = (thrown: unknown, scope?: Scope): void => {
    // With no audience the error stays as it was thrown, and the boundary classifies it.
    const error = this.audience?.announce(thrown) ?? thrown;
    if (!scope?.capture(error) && !this.audience?.hasListeners) this.tellHost(thrown);
  };

  readonly tellHost = (error: unknown): void => {
    this.isEchoing = true;
    if (typeof reportError === 'function') reportError(error);
    else console.error(error);
    this.isEchoing = false;
  };

  /** Creates a list of listeners whose errors are reported here. */
  createObservers<Event = void>(): Observers<Event> {
    return new Observers(this.report);
  }
}
