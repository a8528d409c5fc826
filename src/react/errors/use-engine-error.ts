import { useContext, useMemo } from 'react';
import { errorFeedOf } from '../../core/features/error-feed/error-feed.js';
import type { BoundaryScope, Failure } from '../../core/features/recovery/boundary-scope.js';
import { guardWith, type Guarded } from '../../core/features/recovery/guard.js';
import type { Engine } from '../../core/manager/engine.js';
import { ScopeContext, useEngine } from '../internal/context.js';

/** The nearest boundary's scope. Only boundaries provide this context. */
export const useBoundaryScope = (): BoundaryScope | undefined =>
  useContext(ScopeContext) as BoundaryScope | undefined;

/** Ways to the nearest `EngineErrorBoundary`. The object and its functions are stable. */
export interface EngineErrorActions {
  /** Sends anything that was thrown to the manager's `onError` and the nearest boundary. */
  readonly report: (error: unknown) => void;
  /** Wraps a frame callback or a promise, so that its failure is reported. */
  readonly guard: {
    /**
     * Wraps another engine's frame callback. What it throws or rejects with is reported, and it
     * is skipped while a screen is up. With no boundary, it stays stopped once it has failed.
     */
    <Args extends unknown[], Result>(
      callback: (...args: Args) => Result,
    ): (...args: Args) => Guarded<Result>;
    /** Reports a rejection, and then resolves to `undefined`. */
    <Value>(promise: PromiseLike<Value>): Promise<Value | undefined>;
  };
  /** Pauses the game, mounted, under a screen until the returned function is called. */
  readonly interrupt: (error: unknown) => () => void;
}

/** Starts an interruption whose end the caller watches for. With no boundary, it only reports. */
export function interrupt(
  engine: Engine,
  scope: BoundaryScope | undefined,
  thrown: unknown,
  resume: Failure['resume'] = false,
): () => void {
  if (!scope?.isMounted) {
    engine.errors.report(thrown);
    return () => {};
  }
  const error = errorFeedOf(engine).announce(thrown);
  return scope.interrupt(error, { isWatched: true, resume });
}

function createActions(engine: Engine, scope: BoundaryScope | undefined): EngineErrorActions {
  return {
    report: (error) => engine.errors.report(error, scope),
    guard: ((work: never) => guardWith(engine.errors, scope, work)) as EngineErrorActions['guard'],
    interrupt: (error) => interrupt(engine, scope, error),
  };
}

/** Brings errors that React cannot see to the nearest boundary. It never causes a render. */
export function useEngineError(): EngineErrorActions {
  const engine = useEngine();
  const scope = useBoundaryScope();
  return useMemo(() => createActions(engine, scope), [engine, scope]);
}
