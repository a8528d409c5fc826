import { toLastDevice, type LastDevice } from '../../features/players/last-device.js';
import { lastUsedOf } from '../../features/players/last-used.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/** The device that a player, or else anyone, used last. Drift and a bumped desk do not count. */
export function getLastDevice(
  manager: InputManager,
  options: { readonly player?: number | undefined } = {},
): LastDevice {
  return toLastDevice(lastUsedOf(engineOf(manager)).unitOf(options.player));
}
