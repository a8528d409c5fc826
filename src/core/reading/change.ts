export const PRESS = 1;
export const RELEASE = 2;
export const CANCEL = 4;
export const REPEAT = 8;
export const HELD = 16;
/** `x` and `y` are a distance, not a value. */
export const MOTION = 32;
/** It is a toggle, which stays held with its controls up. */
export const LATCHED = 64;
/** `x` and `y` are the direction to a pointer, which a reader may work out anew. */
export const POINTED = 128;

/** One change of one action. It holds all that a reader needs, so it can cross to a worker. */
export class Change {
  /** The action's place in its map. */
  index = 0;
  flags = 0;
  time = 0;
  /** The new value. For a delta, the distance (with `MOTION`) or the speed for each second. */
  x = 0;
  y = 0;
  /** With `POINTED`, where the pointer is. */
  pointerX = 0;
  pointerY = 0;
  /** When the controls went down. */
  start = 0;
  /** How far a `hold` or its like has come, and the ms in which that rises by 1, or 0. */
  progress = 0;
  fillMs = 0;
  /** If a key was let go, the number of the action's change that its press made; otherwise 0. */
  keyDownChange = 0;
  /** Orders changes across all maps, since their times can tie. */
  number = 0;
  control = '';

  copy(from: Change): void {
    this.index = from.index;
    this.flags = from.flags;
    this.time = from.time;
    this.x = from.x;
    this.y = from.y;
    this.pointerX = from.pointerX;
    this.pointerY = from.pointerY;
    this.start = from.start;
    this.progress = from.progress;
    this.fillMs = from.fillMs;
    this.keyDownChange = from.keyDownChange;
    this.number = from.number;
    this.control = from.control;
  }
}
