import { useMemo } from 'react';
import { lastUsedOf } from '../../core/features/players/last-used.js';
import { createScreenUnit } from '../../core/features/screen-controls/screen.js';
import type { Engine } from '../../core/manager/engine.js';
import { Listeners } from '../../core/support/listeners.js';
import { useRunningEngine } from '../internal/effects.js';
import { createStore, useStore } from '../internal/store.js';

export const isPhone = (): boolean => !!window.matchMedia?.('(pointer: coarse)').matches;

function createTouchStore(engine: Engine, player: number | undefined, isNeeded: boolean) {
  const kindInUse = () => lastUsedOf(engine).unitOf(player)?.kind;
  return createStore(engine, {
    initial: false,
    take: () => isNeeded && (kindInUse() ? kindInUse() === 'touch' : isPhone()),
    watch(throttle) {
      const listeners = new Listeners();
      if (!isNeeded) return listeners.removeAll;
      const unit = createScreenUnit(engine, player);
      // A hidden control emits nothing, so any finger brings this player's back.
      listeners.add(engine.page.touches.add((onGame) => onGame ?? lastUsedOf(engine).notice(unit)));
      listeners.add(lastUsedOf(engine).changes.add(() => throttle.now()));
      listeners.add(() => (unit.isConnected = false));
      return listeners.removeAll;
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
