import { useRef, useSyncExternalStore } from 'react';
import type { Engine } from '../../core/manager/engine.js';
import { FrameThrottle } from '../../core/runtime/time/frame-throttle.js';
import { shallowEqual } from '../../core/support/snapshots.js';
import type { Store } from '../../core/support/store.js';

export interface StoreRecipe<State> {
  readonly initial: State;
  /** Makes the current snapshot. It should return `previous`, or its parts, where nothing changed. */
  take(previous: State, throttle: FrameThrottle): State;
  /** Tells the throttle of changes until the returned function is called. */
  watch(throttle: FrameThrottle): () => void;
}

/** A store for one hook, with immutable snapshots taken at most once a frame for analog input. */
export function createStore<State>(engine: Engine, recipe: StoreRecipe<State>): Store<State> {
  let state = recipe.initial;
  return {
    initial: state,
    getState: () => state,
    subscribe(onChange) {
      const refresh = () => {
        const previous = state;
        state = recipe.take(previous, throttle);
        if (state !== previous) onChange();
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

/**
 * How every hook shows state: it renders when what `select` gives differs one level deep. The store
 * may be an inline object, as long as its `subscribe` stays the same function.
 */
export function useStore<State, Selected = State>(
  store: Store<State>,
  select?: (state: State) => Selected,
): Selected {
  const last = useRef<{ state: State; select: typeof select; result: Selected }>(undefined);
  function selectFrom(state: State): Selected {
    const known = last.current;
    if (known && known.state === state && known.select === select) return known.result;
    const fresh = select ? select(state) : (state as unknown as Selected);
    const result = known && shallowEqual(known.result, fresh) ? known.result : fresh;
    last.current = { state, select, result };
    return result;
  }
  return useSyncExternalStore(
    store.subscribe,
    () => selectFrom(store.getState()),
    () => selectFrom(store.initial),
  );
}
