import { useEffect } from 'react';
import { Observers } from '../../core/support/observers.js';
import { onePer } from '../../core/support/one-per.js';
import { useStore } from './store.js';

/** Code that a production build fetches on demand, and that any other build has at once. */
export type Later<Part extends object> = Part | (() => Promise<Part>);

interface Download<Part> {
  readonly part?: Part | undefined;
  readonly hasFailed?: boolean;
}

const NOTHING: Download<never> = {};

const downloadOf = /* @__PURE__ */ onePer((later: Later<object>) => {
  const changes = new Observers();
  let state: Download<object> = typeof later === 'function' ? NOTHING : { part: later };
  const set = (next: typeof state) => {
    state = next;
    changes.notify();
  };
  return {
    initial: NOTHING,
    getState: () => state,
    subscribe: changes.add,
    load: () => {
      if (state.part) return;
      set(NOTHING);
      (later as () => Promise<object>)().then(
        (part) => set({ part }),
        () => state.part ?? set({ hasFailed: true }),
      );
    },
  };
});

/** Starts a download ahead of its use. */
export const preload = (later: Later<object>): void => downloadOf(later).load();

/**
 * Gives a part once it is there, and fetches it when it is needed. Unlike `lazy`, this can try
 * again, and a failure does not reach the game's error boundary.
 */
export function useLater<Part extends object>(later: Later<Part>, isNeeded = true) {
  const download = downloadOf(later);
  const { part, hasFailed } = useStore(download) as Download<Part>;
  useEffect(() => {
    if (isNeeded) download.load();
  }, [download, isNeeded]);
  return { part, hasFailed: isNeeded && !!hasFailed, retry: download.load };
}
