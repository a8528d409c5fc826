import { useEffect, useMemo } from 'react';
import type { Engine } from '../../core/manager/engine.js';
import type { ActionMap } from '../../core/model/maps/types.js';
import { useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';
import { useAutoPause } from '../use-auto-pause.js';
import type { ShellState } from './shell-state.js';

const NOBODY: readonly (number | undefined)[] = [];

/** The players for whom one of the maps is active. `undefined` stands for everyone. */
function usePlayersOf({ activations }: Engine, maps: readonly ActionMap[]) {
  const ids = JSON.stringify(maps.map(({ id }) => id));
  const store = useMemo(() => {
    let players = NOBODY;
    function getState() {
      const uses = (JSON.parse(ids) as string[]).flatMap((id) => activations.usesOf(id));
      const now = [...new Set(uses.map(({ player }) => player))].sort((a, b) => a! - b!);
      if (JSON.stringify(now) !== JSON.stringify(players)) players = now;
      return players;
    }
    return { initial: NOBODY, getState, subscribe: activations.changes.add };
  }, [activations, ids]);
  return useStore(store);
}

/** Follows whether the game is in play and who plays, and pauses when the player leaves. */
export function usePlay(shell: ShellState, maps: readonly ActionMap[], playing?: boolean) {
  const engine = useRunningEngine();
  const players = usePlayersOf(engine, maps);
  const isInPlay = playing ?? players.length > 0;
  useAutoPause(shell.pauseInPlay);

  useEffect(() => {
    shell.setInPlay(isInPlay, playing === false);
  }, [shell, isInPlay, playing]);

  return { isInPlay, players };
}
