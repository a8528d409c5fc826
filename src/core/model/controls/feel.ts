import type { Point } from '../../support/point.js';

/** How an on-screen control turns a finger into a value. */
export interface Feel {
  /** It centres itself under the finger that lands. */
  readonly floats: boolean;
  /** Given the finger in radii from the centre, it writes the value in its place. */
  shape(value: Point): void;
}
