import {
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  type DependencyList,
  type EffectCallback,
} from 'react';
import type { Engine } from '../../core/engine.js';
import { useEngine } from './context.js';

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export function useCommitEffect(effect: EffectCallback, dependencies?: DependencyList): void {
  const useClientEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
  useClientEffect(effect, dependencies);
}

/** A ref to the latest committed value, so that handlers need no dependency array. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const ref = useRef(value);
  useInsertionEffect(() => {
    ref.current = value;
  });
  return ref;
}

/**
 * Changes the engine as part of a commit. It settles once, after every layout effect, so that the
 * game never sees the half-built state between two scenes.
 */
export function useEngineEffect(
  engine: Engine,
  effect: EffectCallback,
  dependencies: DependencyList,
): void {
  useCommitEffect(() => {
    const cleanup = effect();
    // Suspense hides and shows a tree without running its passive effects.
    engine.settleSoon();
    return () => {
      cleanup?.();
      engine.settleSoon();
    };
  }, dependencies);
  useEffect(() => {
    engine.batch();
    return () => engine.batch();
    // oxlint-disable-next-line react/exhaustive-deps -- the caller's dependencies include the engine
  }, dependencies);
}

/** The engine, with its devices running while the component is mounted. */
export function useRunningEngine(): Engine {
  const engine = useEngine();
  const isMounted = useRef(false);
  useInsertionEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);
  // The layout effect lets a new scene take over before the old one's passive cleanup, so the
  // devices do not restart. The passive one also outlasts a Suspense fallback.
  useCommitEffect(() => engine.start(), [engine]);
  useEffect(() => {
    const stop = engine.start();
    // StrictMode cleans up and runs again at once, while insertion effects stay.
    const isRehearsal = () => isMounted.current;
    return () => (isRehearsal() ? queueMicrotask(stop) : stop());
  }, [engine]);
  return engine;
}
