import type { ComponentType } from 'react';
import type { EngineError } from '../../core/support/engine-error.js';

/** What a screen is given. A recovery that cannot be used now is `undefined`. */
export interface RecoveryProps {
  /** What went wrong. Its `code` chooses the words. */
  readonly error: EngineError;
  /** An interruption keeps the game mounted. A crash has unmounted it. */
  readonly kind: 'interruption' | 'crash';
  /** Goes on with the same game. */
  readonly resume?: (() => void) | undefined;
  /** Remounts the game, after a delay if it keeps crashing. Absent once the retries are used up. */
  readonly retry?: (() => void) | undefined;
  /** Calls the boundary's `onFallBack`, and remounts the game. */
  readonly fallBack?: (() => void) | undefined;
  /** Passes the error to the next boundary out, as a crash. */
  readonly escalate?: (() => void) | undefined;
  /** Calls the boundary's `onQuit`, and remounts what is inside it. */
  readonly quit?: (() => void) | undefined;
  /** Exchanges the seat that is asked for with that of `error.context.swapWith`, whose pad is identical. */
  readonly swap?: (() => void) | undefined;
  /** `resume` where there is one, or else `retry`, under the name that `react-error-boundary` uses. */
  readonly resetErrorBoundary: () => void;
  /** A retry is waiting out its delay. */
  readonly isRetrying: boolean;
}

type ErrorClass = abstract new (...args: never[]) => Error;

/** Pairs of an error code or class and its screen. */
export type Screens = readonly (readonly [string | ErrorClass, ComponentType<RecoveryProps>])[];
