import { DOWN, LEFT, RIGHT, UP } from '../../model/controls/resolve.js';
import { lastOf } from '../../support/lists.js';

/** The time limits of a sequence. */
export interface SequenceLimits {
  /** The most ms from one step to the next. Defaults to 500. */
  readonly gap?: number | undefined;
  /** The most ms from the first step to the last. Defaults to no limit. */
  readonly within?: number | undefined;
}

/** One press of one control, or all the presses in one snapshot. */
export interface Press {
  time: number;
  /** What it pressed. With none, it is a wrong button. */
  readonly names: string[];
  /** How many steps it can stand for. */
  count: number;
  /** It may be the first part of a chord, so it spoils nothing. */
  isOptional: boolean;
}

/** Each step, as the names that can stand for it. */
export type Steps = readonly (readonly string[])[];

/** Sums of frame times are inexact, and a press at the very end of a limit still counts. */
export const EPSILON = 1e-6;

const SUFFIXES = {
  vector: { up: UP, down: DOWN, left: LEFT, right: RIGHT },
  axis: { negative: LEFT, positive: RIGHT },
};

/** The steps, such as `move.up`, that an action makes by being pushed to these sides. */
export function directionNames(action: string, kind: string, sides: number): string[] {
  return Object.entries(SUFFIXES[kind as 'vector'] ?? {})
    .filter(([, side]) => side & sides)
    .map(([suffix]) => `${action}.${suffix}`);
}

/** Looks back over the latest presses for the steps. It knows no clock and no device. */
export class SequenceMatcher {
  readonly history: Press[] = [];
  private gap = 0;
  private within = 0;

  constructor(private readonly steps: Steps) {}

  setLimits({ gap = 500, within = Infinity }: SequenceLimits, scale = 1): void {
    this.gap = gap * scale + EPSILON;
    this.within = within * scale + EPSILON;
  }

  add(press: Press): void {
    // Beside the steps there is room for the first parts of chords.
    if (this.history.push(press) > this.steps.length * 4) this.history.shift();
  }

  /** If the latest presses are the first `length` steps, the last moment for another; else -1. */
  deadline(length: number, now: number): number {
    const { history } = this;
    const start = this.findStart(length - 1, history.length - 1, now);
    if (start === undefined || now - start > this.within) return -1;
    return Math.min(lastOf(history)!.time + this.gap, start + this.within);
  }

  /** When the steps up to `step` began, if they end with the press at `index`. */
  private findStart(step: number, index: number, later: number): number | undefined {
    const press = this.history[index];
    if (!press || later - press.time > this.gap) return undefined;
    const names = press.names.slice();
    for (let used = 0; used < press.count; used++) {
      const found = names.findIndex((name) => this.steps[step - used]!.includes(name));
      if (found < 0) break;
      if (used === step) return press.time;
      names.splice(found, 1);
      const start = this.findStart(step - used - 1, index - 1, press.time);
      if (start !== undefined) return start;
    }
    return press.isOptional ? this.findStart(step, index - 1, later) : undefined;
  }
}
