import type { AnyOptions } from '../../model/maps/types.js';
import type { Signal } from '../signals/signal.js';

/** A worn stick may rest outside its dead zone, by up to this share of its remaining travel. */
const DRIFT_SHARE = 0.25;

/** Whether a control is pushed further than it could drift. Only a stick drifts past its dead zone. */
export function isPastDrift(
  signal: Signal,
  { deadZone: own = 0 }: AnyOptions,
  isStick: boolean,
): boolean {
  const least = isStick
    ? DRIFT_SHARE + (1 - DRIFT_SHARE) * Math.max(own, signal.defaultDeadZone, signal.deadZone)
    : own;
  return !signal.isLevel || signal.x ** 2 + signal.y ** 2 > least ** 2;
}
