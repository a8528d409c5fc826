import type { SignalProcessor } from '../routing/source.js';

const OUTER_DEAD_ZONE = 0.95;

/** A radial dead zone, with the rest of the travel rescaled. It also limits the length to 1. */
export const deadZone =
  (size: number | undefined): SignalProcessor =>
  (value, { isStick }, signal) => {
    const { x, y } = value;
    const length = Math.sqrt(x * x + y * y);
    const inner = Math.max(size ?? (isStick ? signal.defaultDeadZone : 0), signal.deadZone);
    const rescaled = inner ? (length - inner) / (OUTER_DEAD_ZONE - inner) : length;
    const kept = rescaled > 1 ? 1 : rescaled > 0 ? rescaled : 0;
    value.x = (x / length) * kept;
    value.y = (y / length) * kept;
  };
