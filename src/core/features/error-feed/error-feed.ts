import type { Engine } from '../../manager/engine.js';
import { Observers } from '../../support/observers.js';
import type { EngineError } from '../../support/engine-error.js';
import { toEngineError } from '../../support/to-engine-error.js';

/** Recognises errors for those who listen. A game that does not listen ships none of that. */
export class ErrorFeed {
  /** Run before the listeners, and may fill in `error.report`. */
  readonly annotators: Observers<EngineError>;
  readonly listeners: Observers<EngineError>;

  constructor(onListenerError: (error: unknown) => void) {
    this.annotators = new Observers(onListenerError);
    this.listeners = new Observers(onListenerError);
  }

  /** Tells the listeners, but neither a scope nor the host. */
  announce(thrown: unknown): EngineError {
    const error = toEngineError(thrown);
    this.annotators.notify(error);
    this.listeners.notify(error);
    return error;
  }
}

export function errorFeedOf({ errors }: Engine): ErrorFeed {
  return (errors.feed ??= new ErrorFeed(errors.tellHost));
}
