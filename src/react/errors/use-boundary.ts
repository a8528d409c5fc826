import { useEffect, useInsertionEffect, useMemo, useRef } from 'react';
import {
  BoundaryScope,
  type Failure,
  type ScopeOptions,
  type ScopeState,
} from '../../core/features/recovery/boundary-scope.js';
import { watchControllers } from '../../core/features/recovery/watch-controllers.js';
import { watchWindow } from '../../core/features/recovery/watch-window.js';
import { shallowEqual } from '../../core/support/snapshots.js';
import { usePlayer } from '../internal/context.js';
import { useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';
import { useBoundaryScope } from './use-engine-error.js';

export interface BoundaryOptions extends ScopeOptions {
  readonly onReset?: ((details: { readonly reason: 'retry' | 'keys' }) => unknown) | undefined;
  readonly resetKeys?: readonly unknown[] | undefined;
  readonly watchControllers?: boolean | undefined;
  readonly watchWindow?: boolean | undefined;
}

export type Boundary = {
  readonly scope: BoundaryScope;
  readonly state: ScopeState;
  readonly watchesPads: boolean;
};
export type BoundaryFailure = Failure;

/** An error boundary without its markup. Provide its scope through `ScopeContext`. */
export function useBoundary(props: BoundaryOptions): Boundary {
  const engine = useRunningEngine();
  const parent = useBoundaryScope();
  const player = usePlayer();
  const scope = useMemo(() => new BoundaryScope(engine, parent), [engine, parent]);
  const state = useStore(scope);
  const { crash } = state;
  const {
    resetKeys = [],
    watchControllers: watchesPads = parent?.host !== engine,
    watchWindow: watchesWindow,
  } = props;

  // Insertion effects run before any effect of the children, which may already report.
  useInsertionEffect(() => scope.mount(), [scope]);
  useInsertionEffect(() => scope.setOptions(props));
  useEffect(
    () => (watchesPads ? watchControllers(engine, scope, player) : undefined),
    [engine, scope, player, watchesPads],
  );
  useEffect(() => (watchesWindow ? watchWindow(scope) : undefined), [scope, watchesWindow]);
  useEffect(() => {
    const comeBack = () => {
      if (scope.state.crash?.error.code === 'offline') scope.retry();
      scope.end(({ error, isWatched }) => error.code === 'offline' && !isWatched);
    };
    window.addEventListener('online', comeBack);
    return () => window.removeEventListener('online', comeBack);
  }, [scope]);

  const previous = useRef({ resetKeys, crash });
  useEffect(() => {
    const before = previous.current;
    previous.current = { resetKeys, crash };
    // The change that caused a crash must not also reset it.
    if (!crash || !before.crash || shallowEqual(before.resetKeys, resetKeys)) return;
    props.onReset?.({ reason: 'keys' });
    scope.remount();
  });

  const interruptions = state.shown ? [state.shown] : [];
  return { scope, state: { ...state, interruptions }, watchesPads: watchesPads && !scope.isUnseen };
}
