import type { Point } from '../support/point.js';

/** Turns a vector into the nearest of `count` unit directions, or with no count into its own. */
export function toDirection(value: Point, count?: number): void {
  if (count && (value.x || value.y)) {
    const sector = (2 * Math.PI) / count;
    const angle = Math.round(Math.atan2(value.y, value.x) / sector) * sector;
    // Adding 0 turns -0 into 0.
    value.x = Math.round(Math.cos(angle)) + 0;
    value.y = Math.round(Math.sin(angle)) + 0;
  }
  const length = Math.sqrt(value.x * value.x + value.y * value.y);
  const isUsable = length > 0 && length < Infinity;
  value.x = isUsable ? value.x / length : 0;
  value.y = isUsable ? value.y / length : 0;
}

/** Writes the direction from an origin to a pointer into `value`. */
export function aim(
  value: Point,
  from: Readonly<Point>,
  { pointerX, pointerY }: Pointed,
  count?: number,
): void {
  value.x = pointerX - from.x;
  value.y = pointerY - from.y;
  toDirection(value, count);
}

interface Pointed {
  readonly pointerX: number;
  readonly pointerY: number;
}
