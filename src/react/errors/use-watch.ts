import { useEffect, useRef } from 'react';
import { errorFeedOf } from '../../core/features/error-feed/error-feed.js';
import type { Failure } from '../../core/features/recovery/boundary-scope.js';
import type { Engine } from '../../core/manager/engine.js';
import type { EngineError } from '../../core/support/engine-error.js';
import { useEngine } from '../internal/context.js';
import { interrupt, useBoundaryScope } from './use-engine-error.js';

/** A thing, or a ref to it. `null` and `undefined` watch nothing. */
export type Watched<Target> =
  Target | { readonly current: Target | null | undefined } | null | undefined;

export const targetOf = <Target extends object>(watched: Watched<Target>) =>
  watched && 'current' in watched ? watched.current : watched;

export interface Watch {
  readonly engine: Engine;
  /** The target is still the one that is watched. */
  isCurrent: boolean;
  on(target: EventTarget, type: string, listener: (event: Event) => void): void;
  onStop(cleanup: () => void): void;
  report(error: unknown): void;
  /** Unmounts the game, also for a kind of error that would only interrupt it. */
  crash(error: EngineError): void;
  /** Does nothing while this watch's last interruption has not ended. */
  interrupt(error: EngineError, resume?: Failure['resume']): void;
  end(): void;
  /** Runs the game's code, whose failure goes to the boundary. Resolves once it is done. */
  call(callback: (() => unknown) | undefined): Promise<void>;
}

/** Watches a target until it is replaced or the component unmounts, which ends its interruption. */
export function useWatch<Target extends object>(
  watched: Watched<Target>,
  start: (target: Target, watch: Watch) => void,
): void {
  const engine = useEngine();
  const scope = useBoundaryScope();
  const running = useRef<{ target: Target; stop(): void }>(undefined);

  useEffect(
    () => () => {
      running.current?.stop();
      running.current = undefined;
    },
    [engine, scope],
  );
  // A ref can change in any commit, and says nothing when it does.
  useEffect(() => {
    const target = targetOf(watched);
    if (target === running.current?.target) return;
    running.current?.stop();
    running.current = undefined;
    if (!target) return;

    const cleanups: (() => void)[] = [];
    let end: (() => void) | undefined;
    const watch: Watch = {
      engine,
      isCurrent: true,
      on(source, type, listener) {
        source.addEventListener(type, listener);
        cleanups.push(() => source.removeEventListener(type, listener));
      },
      onStop: (cleanup) => void cleanups.push(cleanup),
      report: (error) => engine.errors.report(error, scope),
      crash: (error) =>
        scope?.isMounted ? scope.crash(errorFeedOf(engine).announce(error)) : watch.report(error),
      interrupt: (error, resume) => void (end ??= interrupt(engine, scope, error, resume)),
      end() {
        end?.();
        end = undefined;
      },
      async call(callback) {
        try {
          await callback?.();
        } catch (error) {
          watch.report(error);
        }
      },
    };
    const stop = () => {
      watch.isCurrent = false;
      for (const cleanup of cleanups) cleanup();
      watch.end();
    };
    running.current = { target, stop };
    start(target, watch);
  });
}
