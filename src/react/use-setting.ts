import { useCallback, useSyncExternalStore } from 'react';
import { saverOf } from '../core/features/profiles/saver.js';
import { profilesOf } from '../core/features/profiles/store.js';
import {
  gameSettingEdit,
  readGameSetting,
  type GameSetting,
  type SettingValue,
} from '../core/model/profile/game-setting.js';
import { PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { usePlayer } from './internal/context.js';
import { useLatest, useRunningEngine } from './internal/effects.js';

/**
 * A game's own setting as the player in scope has it, and the function that changes and saves it. A
 * server, and hydration, get the default. It renders when the value changes.
 *
 * @param setting - From `defineSetting`.
 * @returns The value, and a function that saves another. That throws for one that does not fit.
 */
export function useSetting<Value extends SettingValue>(
  setting: GameSetting<Value>,
  options: {
    /** Whose setting it is. Defaults to the player in scope, or else player 0. */
    readonly player?: number | undefined;
  } = {},
): [value: Value, set: (value: Value) => void] {
  if (DEV) checkOptions('useSetting', options, { player: PLAYER });
  const engine = useRunningEngine();
  const player = usePlayer(options.player);
  const profiles = profilesOf(engine);
  const latest = useLatest(setting);
  const value = useSyncExternalStore(
    useCallback((onChange: () => void) => profiles.changes.add(onChange), [profiles]),
    () => readGameSetting(profiles.of(player), setting),
    () => setting.default,
  );
  const set = useCallback(
    (next: Value) => saverOf(engine).edit(gameSettingEdit(latest.current, next, player)),
    [engine, player, latest],
  );
  return [value, set];
}
