import type { ErrorFeed } from '../../features/error-feed/error-feed.js';
import type { Scope } from './scope.js';

/** The one place that every error passes through. */
export class ErrorReporter {
  /** There once anything listens. See `errorFeedOf`. */
  feed: ErrorFeed | undefined;
  /** It is handing an error to the host, so the window's `error` event is only an echo. */
  isEchoing = false;

  /** Tells the listeners and the scope. With neither, the host hears of it: none is swallowed. */
  readonly report = (thrown: unknown, scope?: Scope): void => {
    // With no feed it stays as it was thrown, and a scope recognises it.
    const error = this.feed?.announce(thrown) ?? thrown;
    if (!scope?.capture(error) && !this.feed?.listeners.size) this.tellHost(thrown);
  };

  readonly tellHost = (error: unknown): void => {
    this.isEchoing = true;
    if (typeof reportError === 'function') reportError(error);
    else console.error(error);
    this.isEchoing = false;
  };
}
