import { HAT_IDLE, type PadReading, type Travel } from '../../model/calibration/format.js';

/** A control is at rest, or at the end of its travel, once the device has been still this long. */
const STILL_MS = 400;
/** A control that stops at an unlikely place must stay there this long to be at rest. */
const DOUBTFUL_MS = 3000;
const NEAR = 0.12;
const JITTER = 0.04;
const LEAST_TRAVEL = 0.3;
/** Left out at both ends, so that a noisy or worn control still reaches 0 and 1. */
const MARGIN = 0.02;

interface Push {
  readonly axis: number;
  readonly direction: number;
  /** Where it was before, which is a false 0 if it had never moved. */
  readonly origin: number;
  full: number;
}

const round = (value: number) => Math.round(value * 1000) / 1000;
const isDown = (button: PadReading['buttons'][number]) => button.pressed || button.value >= 0.5;
const isIdleHat = (value: number) => Math.abs(value) > HAT_IDLE;

function travelOf({ axis, full }: Push, rest: number): Travel {
  if (isIdleHat(rest)) return { hat: axis, side: Math.round((full + 1) * 1.75) % 4 };
  const margin = (full - rest) * MARGIN;
  return { axis, from: round(rest + margin), to: round(full - margin) };
}

/**
 * Watches one device for a control that is pushed, held and let go. Browsers report 0 for an axis
 * until it has moved, so rest is where it ends up, and of several that seem pushed, the one that
 * comes back is meant.
 */
export class Learner {
  private pushes: Push[] = [];
  private button = -1;
  /** The axes when they were last still, and as they have been since `since`. */
  private before: number[];
  private readonly latest: number[];
  private since = 0;
  private readonly wasDown: boolean[];

  constructor(
    pad: PadReading,
    private readonly wantsOnlyAxes: boolean,
    /** It is a side of a wheel or a stick, and so rests midway. */
    private readonly isCentred: boolean,
  ) {
    this.before = [...pad.axes];
    this.latest = [...pad.axes];
    this.wasDown = pad.buttons.map(isDown);
  }

  get isHolding(): boolean {
    return this.pushes.length > 0 || this.button >= 0;
  }

  /** Call it on each frame. It returns the travel once the control is back at rest. */
  watch({ axes, buttons }: PadReading, now: number): Travel | undefined {
    for (const push of this.pushes) {
      // A player who paused on the way was not at the end yet.
      const value = axes[push.axis]!;
      if ((value - push.full) * push.direction > 0 && !isIdleHat(value))
        this.before[push.axis] = push.full = value;
    }
    let hasMoved = false;
    for (let i = 0; i < axes.length; i++) {
      hasMoved ||= Math.abs(axes[i]! - this.before[i]!) > LEAST_TRAVEL;
      if (Math.abs(axes[i]! - this.latest[i]!) <= JITTER) continue;
      this.latest[i] = axes[i]!;
      this.since = now;
    }
    for (let i = 0; i < buttons.length && !this.wantsOnlyAxes; i++) {
      const down = isDown(buttons[i]!);
      if (!down && i === this.button) return { button: i };
      if (down && !this.wasDown[i] && this.button < 0) this.button = i;
      this.wasDown[i] = down;
    }
    return hasMoved && now - this.since >= STILL_MS
      ? this.settle(axes, now - this.since)
      : undefined;
  }

  /** A player may pause on the way back, above all with a wheel that has no spring. */
  private isAtRest({ origin }: Push, value: number, stillMs: number): boolean {
    if (isIdleHat(value) || Math.abs(value - origin) <= NEAR) return true;
    if (Math.abs(value) > 1 - NEAR) return !this.isCentred;
    if (!this.isCentred) return stillMs >= DOUBTFUL_MS;
    return Math.abs(value) <= (stillMs >= DOUBTFUL_MS ? LEAST_TRAVEL : NEAR);
  }

  private settle(axes: readonly number[], stillMs: number): Travel | undefined {
    const changes = axes.map((value, axis) => value - this.before[axis]!);
    const distanceOf = ({ axis }: Push) => Math.abs(changes[axis]!);
    const [returned] = this.pushes.sort((a, b) => distanceOf(b) - distanceOf(a));
    if (returned && distanceOf(returned) > LEAST_TRAVEL) {
      const rest = axes[returned.axis]!;
      return this.isAtRest(returned, rest, stillMs) ? travelOf(returned, rest) : undefined;
    }
    const origins = this.before;
    this.before = [...axes];
    this.pushes = axes
      .map((full, axis) => ({
        axis,
        full,
        origin: origins[axis]!,
        direction: Math.sign(changes[axis]!),
      }))
      .filter((push) => distanceOf(push) > LEAST_TRAVEL && !isIdleHat(push.full));
    // An analog trigger often presses a button too.
    if (this.pushes.length) this.button = -1;
    return undefined;
  }
}
