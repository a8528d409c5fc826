import { KEPT_FROM_ALL, type Signal } from '../../runtime/signals/signal.js';

const SPIKE_PIXELS = 150;
/** A hand does not change its speed by this factor from one event to the next and back. */
const SPIKE_RATIO = 8;
const MOTION_GAP_MS = 100;

/**
 * Browsers under pointer lock sometimes report one huge movement. A sudden one is held back for one
 * event: a real flick goes on in the same direction, and gets it back.
 */
export class SpikeFilter {
  private length = 0;
  private time = 0;
  private heldX = 0;
  private heldY = 0;

  apply(move: Signal): void {
    const { x, y, time } = move;
    const length = Math.sqrt(x * x + y * y);
    if (time - this.time > MOTION_GAP_MS) this.length = this.heldX = this.heldY = 0;
    const { heldX, heldY } = this;
    this.time = time;
    this.heldX = this.heldY = 0;
    if ((x * heldX + y * heldY) * SPIKE_RATIO > heldX * heldX + heldY * heldY) {
      move.x += heldX;
      move.y += heldY;
    } else if (length > SPIKE_PIXELS && length > this.length * SPIKE_RATIO) {
      this.heldX = x;
      this.heldY = y;
      move.x = move.y = 0;
      move.keptBy = KEPT_FROM_ALL;
      return;
    }
    this.length = length;
  }
}
