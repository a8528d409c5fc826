import type { PadTranslator } from '../../model/calibration/format.js';
import type { Action, ActionMap } from '../../model/maps/types.js';
import type { PlayerSettings } from '../../model/profile/settings.js';
import type { Observers } from '../../support/observers.js';
import type { PadUnit } from '../signals/unit.js';

/**
 * What players have chosen, as the runtime and the devices ask for it. It starts with the defaults,
 * and `features/profiles` replaces the answers, so a game with no profiles loads no code for them.
 */
export interface Preferences {
  /** Fires when any of the results below may have changed. */
  readonly changes: Observers;
  /** Returns the action with the player's bindings and settings applied. */
  customize(action: Action, map: ActionMap, name: string, player: number | undefined): Action;
  /** The players, other than player 0, who have rebound or tuned an action of a map. */
  playersWithOwnBindings(map: ActionMap): readonly number[];
  /** The ids of the maps whose bindings a map borrows, so that their rebinding counts as its own. */
  lendersTo?: (id: string) => readonly string[];
  settingsOf(
    player: number | undefined,
  ): Pick<PlayerSettings, 'rumble' | 'timeScale'> & Partial<PlayerSettings>;
  /** Returns the translator of a calibrated pad. This is called on every poll. */
  translatorOf(pad: PadUnit): PadTranslator | undefined;
}

const DEFAULT_SETTINGS = { rumble: 1, timeScale: 1 };

export const defaultPreferences = (changes: Observers): Preferences => ({
  changes,
  customize: (action) => action,
  playersWithOwnBindings: () => [],
  settingsOf: () => DEFAULT_SETTINGS,
  translatorOf: () => undefined,
});
