import { Value } from '../../reading/value.js';
import { RESERVE, type FilterVerdict } from '../../runtime/routing/route.js';
import type { Signal } from '../../runtime/signals/signal.js';

const SPIKE_PIXELS = 150;
/** A hand does not change its speed by this factor from one event to the next and back. */
const SPIKE_RATIO = 8;
const MOTION_GAP_MS = 100;
const FRAME_MS = 17;

/**
 * Browsers under pointer lock sometimes report one huge movement. A sudden one is held back for one
 * event: a real flick goes on in the same direction, and gets it back.
 */
export class SpikeFilter {
  private length = 0;
  private time = -Infinity;
  private heldX = 0;
  private heldY = 0;
  private readonly distance = new Value();
  private readonly corrected: FilterVerdict = { distance: this.distance };
  private readonly dropped: FilterVerdict = { ...RESERVE, distance: new Value() };

  constructor(private readonly view: Window) {}

  judge({ x, y, time }: Signal): FilterVerdict | undefined {
    const gap = time - this.time;
    const length = Math.sqrt(x * x + y * y);
    if (gap > MOTION_GAP_MS) this.length = 0;
    const { heldX, heldY } = this;
    this.time = time;
    this.heldX = this.heldY = 0;
    if ((x * heldX + y * heldY) * SPIKE_RATIO > heldX * heldX + heldY * heldY) {
      this.length = length;
      this.distance.x = x + heldX;
      this.distance.y = y + heldY;
      return this.corrected;
    }
    if (length > SPIKE_PIXELS && length > this.length * SPIKE_RATIO && !this.isSum(length, gap)) {
      this.heldX = x;
      this.heldY = y;
      return this.dropped;
    }
    this.length = length;
    return undefined;
  }

  /** A slow frame merges many movements into one. Where the browser hides them, its time must tell. */
  private isSum(length: number, gap: number): boolean {
    const parts = (this.view.event as PointerEvent | undefined)?.getCoalescedEvents?.();
    if (!parts?.length) return length < (SPIKE_PIXELS * gap) / FRAME_MS;
    return parts.every((part) => Math.hypot(part.movementX, part.movementY) < length * 0.75);
  }
}
