import { useContext, useMemo } from 'react';
import { checkLobby, openLobby, type LobbyOptions } from '../core/features/players/lobby.js';
import {
  rosterControls,
  rosterOf,
  watchRoster,
  type Roster,
  type RosterControls,
} from '../core/features/players/roster.js';
import type { Engine } from '../core/manager/engine.js';
import { DEV } from '../core/support/dev.js';
import { LayerContext, ScopeContext } from './internal/context.js';
import { useEngineEffect, useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';

function createRosterStore(engine: Engine) {
  return createStore<Roster>(engine, {
    initial: { players: [], devices: [] },
    take: (previous) => rosterOf(engine, previous),
    watch: (throttle) => watchRoster(engine, () => throttle.now()),
  });
}

/** What `usePlayers` returns. */
export type UsePlayersResult = Roster & RosterControls;

/**
 * Who plays with what. With `max` it also runs a lobby while mounted, where a press joins or
 * leaves. Seats outlast it. It renders when a seat or a device changes.
 */
export function usePlayers(options: LobbyOptions = {}): UsePlayersResult {
  if (DEV) checkLobby(options);
  const engine = useRunningEngine();
  const layer = useContext(LayerContext);
  const scope = useContext(ScopeContext);
  // JSON has no `Infinity`.
  const { max } = options;
  const key = JSON.stringify(options);
  useEngineEffect(
    engine,
    () => openLobby(engine, { ...(JSON.parse(key) as LobbyOptions), max }, { layer, scope }),
    [engine, key, max, layer, scope],
  );
  const roster = useStore(useMemo(() => createRosterStore(engine), [engine]));
  const controls = useMemo(() => rosterControls(engine), [engine]);
  return useMemo(() => ({ ...roster, ...controls }), [roster, controls]);
}
