import { Value } from './value.js';

/** Closer than this, a smoothed value has arrived. */
const SETTLED = 1e-4;

/**
 * The processor behind `smoothing`: a low-pass filter. It moves on between changes, so unlike the
 * others it runs in each reader, where its result does not depend on the read rate.
 */
export class Smoothing extends Value {
  /** The ms to move on by. A field, since V8 would box it as an argument. */
  elapsed = 0;

  constructor(private readonly timeConstant: number) {
    super();
  }

  approach(goal: Value): void {
    const left = Math.exp(-this.elapsed / this.timeConstant);
    const gapX = (this.x - goal.x) * left;
    const gapY = (this.y - goal.y) * left;
    const hasArrived = Math.abs(gapX) + Math.abs(gapY) < SETTLED;
    this.x = hasArrived ? goal.x : goal.x + gapX;
    this.y = hasArrived ? goal.y : goal.y + gapY;
  }
}
