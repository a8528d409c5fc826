import { useSyncExternalStoreWithSelector } from 'use-sync-external-store/with-selector';
import type { Engine } from '../../core/manager/engine.js';
import { FrameThrottle } from '../../core/runtime/time/frame-throttle.js';
import { shallowEqual } from '../../core/support/snapshots.js';

export interface Store<Snapshot> {
  /** What a server renders, and what a client shows until it has subscribed. */
  readonly getInitial: () => Snapshot;
  readonly getSnapshot: () => Snapshot;
  readonly subscribe: (onChange: () => void) => () => void;
}

export interface StoreRecipe<Snapshot> {
  readonly initial: Snapshot;
  /** Makes the current snapshot. It should return `previous`, or its parts, where nothing changed. */
  take(previous: Snapshot, throttle: FrameThrottle): Snapshot;
  /** Tells the throttle of changes until the returned function is called. */
  watch(throttle: FrameThrottle): () => void;
}

/** An external store for one hook, with immutable snapshots taken at most once a frame for analog input. */
export function createStore<Snapshot>(
  engine: Engine,
  recipe: StoreRecipe<Snapshot>,
): Store<Snapshot> {
  let snapshot = recipe.initial;
  return {
    getInitial: () => recipe.initial,
    getSnapshot: () => snapshot,
    subscribe(onChange) {
      const refresh = () => {
        const previous = snapshot;
        snapshot = recipe.take(previous, throttle);
        if (snapshot !== previous) onChange();
      };
      const throttle = new FrameThrottle(engine, refresh);
      const stop = recipe.watch(throttle);
      refresh();
      return () => {
        stop();
        throttle.cancel();
      };
    },
  };
}

const identity = (value: unknown) => value;

export function useStore<Snapshot, Selected = Snapshot>(
  store: Store<Snapshot>,
  select?: (snapshot: Snapshot) => Selected,
): Selected {
  const selector = select ?? (identity as (snapshot: Snapshot) => Selected);
  return useSyncExternalStoreWithSelector(
    store.subscribe,
    store.getSnapshot,
    store.getInitial,
    selector,
    shallowEqual,
  );
}
