import type { Unit } from '../../runtime/signals/unit.js';
import type { InputManager } from '../../manager/manager-types.js';
import { engineOf } from '../../manager/manager.js';
import { lastUsedOf } from './last-used.js';
import { padFamily, type PadFamily } from '../../model/controls/pad-family.js';

/** The device that was used last. */
export interface LastDevice {
  /** An added device goes by its name in lower case. `undefined` before any input. */
  readonly device: 'keyboard' | 'mouse' | 'gamepad' | 'touch' | (string & {}) | undefined;
  /** Whose button symbols it has, if it is a pad. */
  readonly family: PadFamily | undefined;
}

export function toLastDevice(unit: Unit | undefined): LastDevice {
  return { device: unit?.kind, family: unit?.kind === 'gamepad' ? padFamily(unit.id) : undefined };
}

/** The device that a player, or else anyone, used last. Drift and a bumped desk do not count. */
export function getLastDevice(
  manager: InputManager,
  options: { readonly player?: number | undefined } = {},
): LastDevice {
  return toLastDevice(lastUsedOf(engineOf(manager)).unitOf(options.player));
}
