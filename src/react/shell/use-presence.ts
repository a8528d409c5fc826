import { lastUsedOf } from '../../core/features/players/last-used.js';
import { useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';

export function usePadInUse(): boolean {
  const lastUsed = lastUsedOf(useRunningEngine());
  return useStore({
    initial: false,
    getState: () => lastUsed.unitOf(undefined)?.kind === 'gamepad',
    subscribe: lastUsed.changes.add,
  });
}

/** The game is in a frame or an element that has no focus, which only a click or a tap gives it. */
export function useNeedsClick(box: HTMLElement | undefined): boolean {
  const { page } = useRunningEngine();
  return useStore({
    initial: false,
    getState: () => !!page.view && !page.hasFocus && (!!box || page.view.top !== page.view),
    subscribe: page.focusChanges.add,
  });
}
