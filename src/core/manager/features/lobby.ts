import { checkLobby, openLobby, type LobbyOptions } from '../../features/players/lobby.js';
import {
  rosterControls,
  rosterOf,
  watchRoster,
  type Roster,
  type RosterControls,
} from '../../features/players/roster.js';
import { FUNCTION } from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import type { InputManager, LayerHandle } from '../manager-types.js';
import { LAYER, engineOf, layerOf, listenWith } from '../manager.js';

/** What `createLobby` returns. `players` and `devices` are always current. */
export interface Lobby extends Roster, RosterControls {
  /** Closes the lobby. The players keep their seats. */
  dispose(this: void): void;
}

/** Runs a lobby until it is disposed: `usePlayers` without React. */
export function createLobby(
  manager: InputManager,
  options: LobbyOptions & {
    readonly layer?: LayerHandle | undefined;
    /** Someone joined, left or moved, or a device came or went. */
    readonly onChange?: ((roster: Roster) => void) | undefined;
  } = {},
): Lobby {
  if (DEV) checkLobby(options, { layer: LAYER, onChange: FUNCTION });
  const engine = engineOf(manager);
  const close = listenWith(engine, () =>
    openLobby(engine, options, { layer: layerOf(options.layer) }),
  );
  let roster = rosterOf(engine);
  let reported = roster;
  const refresh = () => (roster = rosterOf(engine, roster));
  const report = () => refresh() !== reported && options.onChange?.((reported = roster));
  const unwatch = watchRoster(engine, () => engine.transaction.defer(report));
  return {
    ...rosterControls(engine),
    get players() {
      return refresh().players;
    },
    get devices() {
      return refresh().devices;
    },
    dispose: allOf(unwatch, close),
  };
}
