import { useCallback, useContext } from 'react';
import { saveGameSetting } from '../core/features/profiles/saver.js';
import { profilesOf } from '../core/features/profiles/store.js';
import { EMPTY_PROFILE } from '../core/model/profile/format.js';
import {
  readGameSetting,
  type GameSetting,
  type SettingValue,
} from '../core/model/profile/game-setting.js';
import { PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { SavedProfilesContext, usePlayer } from './internal/context.js';
import { useLatest } from './internal/effects.js';
import { useStore } from './internal/store.js';
import { useSavingEngine } from './internal/use-saving-engine.js';

/** The options of `useSetting`. */
export interface UseSettingOptions {
  /** Whose setting it is. Defaults to the player in scope, or else player 0. */
  readonly player?: number | undefined;
}

/** What `useSetting` returns. */
export type UseSettingResult<Value> = [value: Value, set: (value: Value) => void];

/**
 * A game's own setting as the player in scope has it, and the function that changes and saves it. A
 * server, and hydration, get the default. It renders when the value changes.
 *
 * @param setting - From `defineSetting`.
 * @returns The value, and a function that saves another. That throws for one that does not fit.
 */
export function useSetting<Value extends SettingValue>(
  setting: GameSetting<Value>,
  options: UseSettingOptions = {},
): UseSettingResult<Value> {
  if (DEV) checkOptions('useSetting', options, { player: PLAYER });
  const engine = useSavingEngine('useSetting');
  const player = usePlayer(options.player);
  const profiles = profilesOf(engine);
  // A provider hands its profiles to the manager only when it commits, after this first render.
  const provided = useContext(SavedProfilesContext);
  const latest = useLatest(setting);
  const value = useStore({
    initial: setting.default,
    getState() {
      const saved = provided ?? profiles.saved;
      saved.ensureLoaded();
      return readGameSetting(saved.players[player ?? 0] ?? EMPTY_PROFILE, setting);
    },
    subscribe: profiles.changes.add,
  });
  const set = useCallback(
    (next: Value) => saveGameSetting(engine, latest.current, next, player),
    [engine, player, latest],
  );
  return [value, set];
}
