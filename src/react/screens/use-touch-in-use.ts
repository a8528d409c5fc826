import { useMemo } from 'react';
import { lastUsedOf } from '../../core/features/players/last-used.js';
import { createScreenUnit } from '../../core/features/screen-controls/screen.js';
import type { Engine } from '../../core/manager/engine.js';
import { Cleanups } from '../../core/support/cleanups.js';
import { useRunningEngine } from '../internal/effects.js';
import { createStore, useStore } from '../internal/store.js';

export const isPhone = (): boolean => !!window.matchMedia?.('(pointer: coarse)').matches;

function createTouchStore(engine: Engine, player: number | undefined, isNeeded: boolean) {
  const kindInUse = () => lastUsedOf(engine).unitOf(player)?.kind;
  return createStore(engine, {
    initial: false,
    take: () => isNeeded && (kindInUse() ? kindInUse() === 'touch' : isPhone()),
    watch(throttle) {
      const cleanups = new Cleanups();
      if (!isNeeded) return cleanups.run;
      const unit = createScreenUnit(engine, player);
      // A hidden control emits nothing, so any finger brings this player's back.
      cleanups.add(engine.page.touches.add((onGame) => onGame ?? lastUsedOf(engine).notice(unit)));
      cleanups.add(lastUsedOf(engine).changes.add(() => throttle.now()));
      cleanups.add(() => (unit.isConnected = false));
      return cleanups.run;
    },
  });
}

/** Whether touch is the device that was used last. Before any input, whether this is a phone. */
export function useTouchInUse(player: number | undefined, isNeeded: boolean) {
  const engine = useRunningEngine();
  return useStore(
    useMemo(() => createTouchStore(engine, player, isNeeded), [engine, player, isNeeded]),
  );
}
