import { watchLeaving, type AutoPauseEvent } from '../../features/auto-pause/auto-pause.js';
import {
  pollBetweenFrames,
  type GamepadPollingOptions,
} from '../../features/polling/fast-polling.js';
import { checkHasStorageKey, saveGameSetting } from '../../features/profiles/saver.js';
import { profilesOf } from '../../features/profiles/store.js';
import {
  readGameSetting,
  type GameSetting,
  type SettingValue,
} from '../../model/profile/game-setting.js';
import { POSITIVE, checkOptions } from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import type { InputManager } from '../manager-types.js';
import { engineOf, managerOf } from '../manager.js';
import { sharedEngine, startIfShared } from '../shared-engine.js';

/** `useAutoPause` without React, until the returned function is called. */
export function addAutoPause(
  manager: InputManager,
  onLeave: (event: AutoPauseEvent) => unknown,
): () => void {
  const engine = engineOf(manager);
  return allOf(startIfShared(engine), watchLeaving(engine, onLeave));
}

/** `useGamepadPolling` without React, until the returned function is called. */
export function addGamepadPolling(
  manager: InputManager,
  options: GamepadPollingOptions = {},
): () => void {
  if (DEV) checkOptions('addGamepadPolling', options, { hz: POSITIVE });
  return pollBetweenFrames(engineOf(manager), options);
}

/**
 * The page's shared manager, for code outside React. Hooks use it too, unless their provider has a
 * `target` or a `manager`. It runs while a map is active on it, or anything is subscribed to it.
 */
export function getInputManager(): InputManager {
  return managerOf(sharedEngine());
}

/** A game's own setting as a player has it now. */
export function getSetting<Value extends SettingValue>(
  manager: InputManager,
  setting: GameSetting<Value>,
  { player }: { readonly player?: number | undefined } = {},
): Value {
  const engine = engineOf(manager);
  profilesOf(engine).saved.ensureLoaded();
  return readGameSetting(profilesOf(engine).of(player), setting);
}

/** Changes a game's own setting in a player's profile, and saves it. */
export function setSetting<Value extends SettingValue>(
  manager: InputManager,
  setting: GameSetting<Value>,
  value: NoInfer<Value>,
  { player }: { readonly player?: number | undefined } = {},
): void {
  const engine = engineOf(manager);
  if (DEV) checkHasStorageKey(engine, 'setSetting');
  saveGameSetting(engine, setting, value, player);
}
