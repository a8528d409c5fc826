import type { Checked } from '../controls/names.js';
import { createMap } from '../maps/define-action-map.js';
import type { BindingsText } from '../maps/kinds.js';
import type { ActionMap, Actions, Binding } from '../maps/types.js';

/** A ready-made layout for one map. Presets with the same label are offered as one. */
export interface Preset {
  readonly label: string;
  readonly map: ActionMap;
  readonly bindings: Readonly<Record<string, readonly Binding[] | undefined>>;
}

/**
 * Names a layout that players can pick, such as "Left-handed". On each kind of device that it
 * mentions, the actions that it leaves out return to their defaults.
 */
export function definePreset<
  MapActions extends Actions,
  const Given extends { readonly [Name in keyof MapActions]?: BindingsText },
>(label: string, map: ActionMap<MapActions>, bindings: Checked<Given>): Preset {
  // A preset has the form of a player's defaults, so it gets the same checks.
  const [parsed] = createMap(map.id, map.actions, {
    players: [bindings as Record<string, unknown>],
  }).players;
  return Object.freeze({ label, map, bindings: parsed! });
}
