import { watchLeaving, type AutoPauseEvent } from '../../features/auto-pause/auto-pause.js';
import {
  pollBetweenFrames,
  type GamepadPollingOptions,
} from '../../features/polling/fast-polling.js';
import { saverOf } from '../../features/profiles/saver.js';
import { profilesOf } from '../../features/profiles/store.js';
import {
  gameSettingEdit,
  readGameSetting,
  type GameSetting,
  type SettingValue,
} from '../../model/profile/game-setting.js';
import { POSITIVE, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { InputManager } from '../manager-types.js';
import { engineOf, managerOf } from '../manager.js';
import { sharedEngine } from '../shared-engine.js';

/** `useAutoPause` without React, until the returned function is called. */
export function addAutoPause(
  manager: InputManager,
  onLeave: (event: AutoPauseEvent) => unknown,
): () => void {
  return watchLeaving(engineOf(manager), onLeave);
}

/** `useGamepadPolling` without React, until the returned function is called. */
export function addGamepadPolling(
  manager: InputManager,
  options: GamepadPollingOptions = {},
): () => void {
  if (DEV) checkOptions('addGamepadPolling', options, { hz: POSITIVE });
  return pollBetweenFrames(engineOf(manager), options);
}

/** The manager that hooks share when there is no provider, for code outside React. This does not start it. */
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
  saverOf(engine).ensureLoaded();
  return readGameSetting(profilesOf(engine).of(player), setting);
}

/** Changes a game's own setting in a player's profile, and saves it. */
export function setSetting<Value extends SettingValue>(
  manager: InputManager,
  setting: GameSetting<Value>,
  value: NoInfer<Value>,
  { player }: { readonly player?: number | undefined } = {},
): void {
  saverOf(engineOf(manager)).edit(gameSettingEdit(setting, value, player));
}
