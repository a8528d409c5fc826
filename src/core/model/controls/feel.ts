import type { Point } from '../../support/point.js';

export type ScreenVariant = 'stick' | 'dpad' | 'button' | 'area';

export type Side = 'up' | 'right' | 'down' | 'left';

/** How an on-screen control turns a finger into a value. */
export interface Feel {
  /** It centres itself under the finger that lands. */
  readonly floats: boolean;
  /** A finger that slides off lets go, and one that slides on from its like presses. */
  readonly slides?: boolean;
  /** Given the finger in radii from the centre, it writes the value in its place. */
  shape(value: Point): void;
}
