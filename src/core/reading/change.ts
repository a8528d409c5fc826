export const PRESS = 1;
export const RELEASE = 2;
export const CANCEL = 4;
export const REPEAT = 8;
export const HELD = 16;
/** `x` and `y` are a distance, not a value. */
export const MOTION = 32;
/** The controls are down, though a `hold` may not have pressed yet. */
export const ENGAGED = 64;
/** It is a toggle that is on. */
export const LATCHED = 128;

/** One change of one action. It holds all that a reader needs, so it can cross to a worker. */
export class Change {
  /** The action's place in its map. */
  index = 0;
  flags = 0;
  time = 0;
  /** The new value. For a delta, the distance (with `MOTION`) or the speed for each second. */
  x = 0;
  y = 0;
  /** When the controls went down. */
  start = 0;
  /** How long a `hold` takes, or 0. */
  holdTime = 0;
  /** If a key was let go, the number of the action's change that its press made; otherwise 0. */
  tapOf = 0;
  /** Orders changes across all maps, since their times can tie. */
  number = 0;
  control = '';

  copy(from: Change): void {
    this.index = from.index;
    this.flags = from.flags;
    this.time = from.time;
    this.x = from.x;
    this.y = from.y;
    this.start = from.start;
    this.holdTime = from.holdTime;
    this.tapOf = from.tapOf;
    this.number = from.number;
    this.control = from.control;
  }
}
