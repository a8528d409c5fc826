import { useMemo } from 'react';
import { toLastDevice, type LastDevice } from '../core/features/players/last-device.js';
import { lastUsedOf } from '../core/features/players/last-used.js';
import type { Engine } from '../core/manager/engine.js';
import { PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { share } from '../core/support/snapshots.js';
import { usePlayer } from './internal/context.js';
import { useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';

function createLastDeviceStore(engine: Engine, player: number | undefined) {
  return createStore(engine, {
    initial: Object.freeze(toLastDevice(undefined)),
    take: (previous) => share(previous, toLastDevice(lastUsedOf(engine).unitOf(player))),
    watch: (throttle) => lastUsedOf(engine).changes.add(() => throttle.now()),
  });
}

/** The options of `useLastDevice`. */
export interface UseLastDeviceOptions {
  /** Whose device to follow. Defaults to the player in scope, or else anyone. */
  readonly player?: number | undefined;
}

/**
 * The device that the player in scope, or else anyone, used last, and a pad's family. Drift and a
 * bumped desk do not count. It renders when the result changes.
 */
export function useLastDevice(options: UseLastDeviceOptions = {}): LastDevice {
  if (DEV) checkOptions('useLastDevice', options, { player: PLAYER });
  const engine = useRunningEngine();
  const player = usePlayer(options.player);
  return useStore(useMemo(() => createLastDeviceStore(engine, player), [engine, player]));
}
