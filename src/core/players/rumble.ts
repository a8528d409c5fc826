import type { PadUnit } from '../devices/pad-unit.js';

export interface RumbleEffect {
  /** Milliseconds. Defaults to 200. */
  readonly duration?: number;
  /** The low-frequency motor, from 0 to 1. Defaults to 1. */
  readonly strong?: number;
  /** The high-frequency motor, from 0 to 1. Defaults to 1. */
  readonly weak?: number;
}

export type RumbleStatus = 'complete' | 'stopped' | 'unsupported';

export async function rumblePad(
  pad: PadUnit | undefined,
  effect: RumbleEffect = {},
): Promise<RumbleStatus> {
  const { duration = 200, strong = 1, weak = 1 } = effect;
  try {
    const options = {
      duration: Math.min(duration, 5000),
      strongMagnitude: strong,
      weakMagnitude: weak,
    };
    const result = await pad?.native.vibrationActuator?.playEffect('dual-rumble', options);
    return result === 'complete' ? result : result === 'preempted' ? 'stopped' : 'unsupported';
  } catch {
    return 'unsupported';
  }
}
