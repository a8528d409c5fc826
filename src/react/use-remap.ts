import { useMemo } from 'react';
import { remapperOf } from '../core/features/remap/remapper.js';
import { createEngine } from '../core/manager/engine.js';
import { signatureOf } from '../core/model/maps/define-action-map.js';
import type { RemapCommands, RemapOptions, RemapState } from '../core/model/remap/types.js';
import { usePlayer } from './internal/context.js';
import { useStore } from './internal/store.js';
import { useSavingEngine } from './internal/use-saving-engine.js';

/** What `useRemap` returns: the state of a controls screen, and what it can do. */
export interface Remap extends RemapState, RemapCommands {}

/** Everything that `<RemapPanel>` does, without its markup. It renders when the state changes. */
export function useRemap(options: RemapOptions): Remap {
  const engine = useSavingEngine('A controls screen');
  const player = usePlayer(options.player);
  const key = JSON.stringify([
    options.maps?.map(signatureOf),
    options.together?.map((maps) => maps.map(({ id }) => id)),
    options.captureTimeout,
  ]);
  const [store, commands] = useMemo(() => {
    const { getState, subscribe, ...commands } = remapperOf(engine, { ...options, player });
    let defaults: RemapState | undefined;
    const store = {
      getState,
      subscribe,
      // A server has no profiles, so hydration starts from a manager that has none.
      get initial() {
        return (defaults ??= remapperOf(createEngine(), {
          ...options,
          player,
        }).getState());
      },
    };
    return [store, commands] as const;
    // oxlint-disable-next-line react/exhaustive-deps -- the key stands for inline arrays
  }, [engine, player, key]);
  return { ...useStore(store), ...commands };
}
