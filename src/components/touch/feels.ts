import type { Feel, ScreenVariant } from '../../core/model/controls/feel.js';
import type { ControlLayout } from '../../core/model/profile/touch-layout.js';
import type { Point } from '../../core/support/point.js';

/** In radii. */
const DPAD_CENTRE = 0.25;
/** A direction counts up to 67.5° to either side, which makes eight equal sectors. */
const DIAGONAL_SLOPE = 0.414;

function limitToCircle(value: Point): void {
  const length = Math.max(1, Math.hypot(value.x, value.y));
  value.x /= length;
  value.y /= length;
}

function snapTo(slope: number): Feel['shape'] {
  return (value) => {
    const { x, y } = value;
    const isPushed = Math.hypot(x, y) > DPAD_CENTRE;
    value.x = isPushed && Math.abs(x) > Math.abs(y) * slope ? Math.sign(x) : 0;
    value.y = isPushed && Math.abs(y) >= Math.abs(x) * slope ? Math.sign(y) : 0;
  };
}

const FIXED: Feel = { floats: false, shape: limitToCircle };
const FLOATING: Feel = { floats: true, shape: limitToCircle };
const EIGHT_WAY: Feel = { floats: false, shape: /* @__PURE__ */ snapTo(DIAGONAL_SLOPE) };
const FOUR_WAY: Feel = { floats: false, shape: /* @__PURE__ */ snapTo(1) };
const PUSH: Feel = { floats: false, shape: (value) => void (value.x = 1) };
const SLIDE: Feel = { floats: false, slides: true, shape: (value) => PUSH.shape(value) };

/** A distance needs no shaping. */
export const DRAG: Feel = { floats: false, shape() {} };

export function feelOf(variant: ScreenVariant, placement: ControlLayout, diagonals: boolean): Feel {
  if (variant === 'stick') return placement.floating ? FLOATING : FIXED;
  if (variant === 'dpad') return diagonals ? EIGHT_WAY : FOUR_WAY;
  return placement.slide ? SLIDE : PUSH;
}
