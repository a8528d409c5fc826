import { padFamily, type PadFamily } from '../../model/controls/pad-family.js';
import type { Unit } from '../../runtime/signals/unit.js';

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
