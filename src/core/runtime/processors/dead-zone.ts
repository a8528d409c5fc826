import type { SignalProcessor } from '../routing/source.js';

const OUTER_DEAD_ZONE = 0.95;

/** A radial dead zone, with the rest of the travel rescaled. It also limits the length to 1. */
export const deadZone =
  (size: number | undefined): SignalProcessor =>
  (value, { isStick }, signal) => {
    const { x, y } = value;
    const length = Math.sqrt(x * x + y * y);
    // With `size ?? usual`, V8 would box a number on each call.
    const usual = isStick && size === undefined ? signal.defaultDeadZone : 0;
    const inner = Math.max(size ?? 0, usual, signal.deadZone);
    const rescaled = inner ? (length - inner) / (OUTER_DEAD_ZONE - inner) : length;
    const kept = Math.max(0, Math.min(1, rescaled));
    value.x = (x / length) * kept;
    value.y = (y / length) * kept;
  };
