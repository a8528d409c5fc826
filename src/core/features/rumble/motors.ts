import type { Unit } from '../../runtime/signals/unit.js';

/** How hard each motor turns, from 0 to 1. */
export type Levels = readonly [strong: number, weak: number, left: number, right: number];

/** Sets the motors for some milliseconds. Resolves to false if the device refuses. */
export type Motors = (levels: Levels, duration: number) => Promise<boolean>;

interface Haptics {
  readonly vibrationActuator?: (GamepadHapticActuator & { effects?: readonly string[] }) | null;
  readonly hapticActuators?: readonly { pulse(value: number, ms: number): Promise<boolean> }[];
}

/** A unit's motors, if it has any that the browser can drive. */
export function motorsOf(unit: Unit, view: Window | undefined): Motors | undefined {
  const { rumble } = unit;
  if (rumble) {
    return async ([strong, weak, leftTrigger, rightTrigger], duration) =>
      (await rumble({ strong, weak, leftTrigger, rightTrigger, duration })) !== false;
  }
  if (unit.kind === 'touch') {
    const navigator = view?.navigator;
    if (!navigator?.vibrate) return undefined;
    return async (levels, duration) =>
      navigator.vibrate(levels.some(Boolean) ? Math.round(duration) : 0);
  }
  const { vibrationActuator: actuator, hapticActuators }: Haptics = unit.native ?? {};
  if (actuator?.playEffect) {
    return async ([strong, weak, leftTrigger, rightTrigger], duration) => {
      const triggers = Math.max(leftTrigger, rightTrigger);
      const effect = { duration, strongMagnitude: strong, weakMagnitude: weak };
      const result: string = await (!strong && !weak && !triggers && actuator.reset
        ? actuator.reset()
        : triggers && actuator.effects?.includes('trigger-rumble')
          ? actuator.playEffect('trigger-rumble', { ...effect, leftTrigger, rightTrigger })
          : actuator.playEffect('dual-rumble', {
              ...effect,
              weakMagnitude: Math.max(weak, triggers),
            }));
      // Chromium resolves with a refusal where the standard rejects.
      return result !== 'not-supported';
    };
  }
  // Firefox has only this older interface, with one level.
  const pulser = hapticActuators?.[0];
  return pulser && (async (levels, duration) => pulser.pulse(Math.max(...levels), duration));
}
