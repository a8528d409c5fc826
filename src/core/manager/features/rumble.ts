import { padBehind } from '../../features/players/raw-gamepad.js';
import type { RumbleStatus } from '../../features/rumble/mixer.js';
import {
  playRumble,
  unitsToRumble,
  type RumbleOptions,
  type RumblePattern,
} from '../../features/rumble/rumble.js';
import { PLAYER, SIGNAL, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/**
 * Plays an effect or a pattern, mixed with any that are playing, and resolves when it ends. It
 * never rejects: a device that cannot rumble gives `'unsupported'`.
 */
export function rumble(
  manager: InputManager,
  pattern?: RumblePattern,
  options: RumbleOptions = {},
): Promise<RumbleStatus> {
  const engine = engineOf(manager);
  if (DEV) {
    checkOptions('rumble', options, {
      player: PLAYER,
      pad: [(value) => !!padBehind(value), 'one of manager.gamepads'],
      signal: SIGNAL,
    });
  }
  const { player, pad, signal } = options;
  const units = pad
    ? engine.units.pads.filter((other) => other === padBehind(pad))
    : unitsToRumble(engine, player);
  return playRumble(engine, units, pattern, {
    player: pad ? undefined : player,
    signals: [signal],
  });
}
