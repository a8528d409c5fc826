import { DOWN, HORIZONTAL, LEFT, RIGHT, UP, VERTICAL } from '../../model/controls/resolve.js';

/** At full tilt this splits the circle into eight nearly equal directions. */
const ENTER = 0.4;
/** Lower than `ENTER`, so that a stick that trembles on a border stays on one side. */
const STAY = 0.3;

/** The sides to which a vector is pushed, given those that it was pushed to before. */
export function sidesOf(value: { readonly x: number; readonly y: number }, before: number): number {
  const { x, y } = value;
  return (
    (x >= (before & RIGHT ? STAY : ENTER) ? RIGHT : 0) |
    (-x >= (before & LEFT ? STAY : ENTER) ? LEFT : 0) |
    (y >= (before & DOWN ? STAY : ENTER) ? DOWN : 0) |
    (-y >= (before & UP ? STAY : ENTER) ? UP : 0)
  );
}

/** The sides of a digit on a numeric keypad: 2 is down, 6 is right, 5 is the centre. */
export function sidesOfDigit(digit: number): number {
  return [LEFT, 0, RIGHT][(digit - 1) % 3]! | (digit < 4 ? DOWN : digit > 6 ? UP : 0);
}

export const mirror = (sides: number): number => (sides & HORIZONTAL ? sides ^ HORIZONTAL : sides);

export const isDiagonal = (sides: number): boolean =>
  (sides & HORIZONTAL) !== 0 && (sides & VERTICAL) !== 0;
