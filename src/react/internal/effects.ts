import {
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  type DependencyList,
  type EffectCallback,
} from 'react';
import type { Engine } from '../../core/manager/engine.js';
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
  const isMounted = useIsMounted();
  useCommitEffect(() => {
    // It also ends by itself, since Suspense hides and shows a tree with no passive effects.
    engine.transaction.startBuilding();
    const cleanup = effect();
    return () => {
      engine.transaction.startBuilding();
      cleanup?.();
    };
  }, dependencies);
  useEffect(() => {
    engine.transaction.finishBuilding();
    return () => {
      if (isMounted()) engine.transaction.run();
      else engine.transaction.finishBuilding();
    };
    // oxlint-disable-next-line react/exhaustive-deps -- the caller's dependencies include the engine
  }, dependencies);
}

/** Tells an unmount from StrictMode's rehearsal of one, which leaves insertion effects alone. */
export function useIsMounted(): () => boolean {
  const isMounted = useRef(false);
  useInsertionEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);
  return () => isMounted.current;
}

/** The engine, with its devices running while the component is mounted. */
export function useRunningEngine(): Engine {
  const engine = useEngine();
  const isMounted = useIsMounted();
  // The layout effect lets a new scene take over before the old one's passive cleanup, so the
  // devices do not restart. The passive one also outlasts a Suspense fallback.
  useCommitEffect(() => engine.lifecycle.start(), [engine]);
  useEffect(() => {
    const stop = engine.lifecycle.start();
    return () => (isMounted() ? queueMicrotask(stop) : stop());
    // oxlint-disable-next-line react/exhaustive-deps -- it only reads a ref
  }, [engine]);
  return engine;
}
