import { MENU_MAP_ID } from '../maps/menu-actions.js';
import type { ActionMap } from '../maps/types.js';
import type { Profile } from './format.js';
import { readSetting, type PlayerSettings } from './settings.js';

/** The pad's button that cancels a capture, whatever the menus' back is rebound to. */
export const backButtonOf = (settings: PlayerSettings) =>
  settings.swapConfirm ? 'Pad.South' : 'Pad.East';

/**
 * Trades South and East in the menus' bindings, for a player who has chosen so. They are stored
 * untraded, so that the setting can be changed at any time and make no two collide.
 */
export function swapConfirm<Bindings>(profile: Profile, map: ActionMap, given: Bindings): Bindings {
  if (map.id !== MENU_MAP_ID || !readSetting(profile, { name: 'swapConfirm' })) return given;
  const traded = JSON.stringify(given).replace(/Pad\.(South|East)/g, (_, side) =>
    side === 'East' ? 'Pad.South' : 'Pad.East',
  );
  return JSON.parse(traded) as Bindings;
}
