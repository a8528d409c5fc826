import type { ErrorAudience, ErrorReporter } from '../../runtime/errors/error-reporter.js';
import type { EngineError } from '../../support/engine-error.js';
import { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import { toEngineError } from '../../support/to-engine-error.js';
import type { Needs } from '../parts.js';

/** Recognises errors for those who listen. A game that does not listen ships none of that. */
class ErrorFeed implements ErrorAudience {
  /** Run before the listeners, and may fill in `error.report`. */
  readonly annotators: Observers<EngineError>;
  readonly listeners: Observers<EngineError>;

  constructor(errors: ErrorReporter) {
    this.annotators = new Observers(errors.tellHost);
    this.listeners = new Observers(errors.tellHost);
    errors.audience = this;
  }

  get hasListeners(): boolean {
    return this.listeners.size > 0;
  }

  /** Tells the listeners, but neither a scope nor the host. */
  announce(thrown: unknown): EngineError {
    const error = toEngineError(thrown);
    this.annotators.notify(error);
    this.listeners.notify(error);
    return error;
  }
}

export const errorFeedOf = /* @__PURE__ */ onePer(
  ({ errors }: Needs<'errors'>) => new ErrorFeed(errors),
);
