import { isOneSide } from '../../model/controls/resolve.js';
import { itemAt, lastOf } from '../../support/lists.js';
import { isDiagonal, mirror } from './directions.js';
import type { Motion } from './notation.js';
import { EPSILON } from './sequence-matcher.js';

/** How exactly a motion must be made. */
export interface MotionRules {
  /**
   * The most ms from leaving the first direction to the end. Defaults to 250 for each three
   * directions, and 500 for a full circle.
   */
  readonly within?: number | undefined;
  /** How long the direction in brackets must be held, in ms. Defaults to 800. */
  readonly charge?: number | undefined;
  /** Allows no stray direction, and wants the last one held before the button. Defaults to `false`. */
  readonly strict?: boolean | undefined;
}

interface Entry {
  readonly sides: number;
  readonly time: number;
  /** It is still held from the previous match, so it is no new tap. */
  readonly isHeldOver?: boolean;
}

/** Bounds the memory of a stick that is waggled without end. */
const HISTORY_LENGTH = 96;

/** Looks back over the latest directions for a motion. It knows no clock and no device. */
export class MotionMatcher {
  private history: Entry[] = [{ sides: 0, time: -Infinity }];

  constructor(
    private readonly motion: Motion,
    private readonly rules: MotionRules,
  ) {}

  add(sides: number, time: number): void {
    const { history } = this;
    const last = lastOf(history)!;
    // One poll reports a d-pad's buttons in turn, so it seems to pass through the centre.
    const from = last.time === time && !last.sides ? itemAt(history, -2) : last;
    const isCorner =
      from && !isDiagonal(from.sides) && !isDiagonal(sides) && isDiagonal(from.sides | sides);
    // A diagonal that fell between two slow polls was passed all the same.
    if (isCorner && from.time < time && !this.rules.strict)
      history.push({ sides: from.sides | sides, time });
    history.push({ sides, time });
    if (history.length > HISTORY_LENGTH) history.splice(0, 2);
  }

  /** Forgets all but the direction that is held, so that one motion makes one move. */
  spend(time: number): void {
    this.history = [{ sides: lastOf(this.history)!.sides, time, isHeldOver: true }];
  }

  /**
   * If the motion is complete at `now`, how many directions have come since its last; else -1.
   * With no button, the direction that has just come must be its last.
   */
  match(now: number, hasButton: boolean, facesLeft: boolean, timeScale = 1): number {
    const { motion, rules } = this;
    const { strict, within = motion.within } = rules;
    // What lasted no time at all was never held.
    const history = this.history.filter(
      ({ time }, index, all) => !strict || (time <= now && all[index + 1]?.time !== time),
    );
    const last = history.length - 1;
    const earliest = now - within * timeScale - EPSILON;
    if (strict && hasButton && history[last]?.time === now) return -1;

    for (let end = last; end >= 0 && (end === last || (hasButton && !strict)); end--) {
      for (const path of motion.paths) {
        const steps = facesLeft ? path.map(mirror) : path;
        if (history[end]!.sides === lastOf(steps) && this.follows(history, steps, end, earliest))
          return last - end;
      }
    }
    return -1;
  }

  private follows(history: Entry[], steps: readonly number[], end: number, earliest: number) {
    const { isCharge } = this.motion;
    const { strict, charge = 800 } = this.rules;
    const first = steps[0]!;
    // Down-back charges both down and back.
    const charges = (entry?: Entry) => !!entry && (entry.sides & first) === first;
    let step = steps.length - 1;

    for (let index = end; index >= 0; index--) {
      const entry = history[index]!;
      const leftAt = history[index + 1]?.time ?? Infinity;
      if (leftAt < earliest) return false;
      if (!step && isCharge && charges(entry)) {
        let start = index;
        while (charges(history[start - 1])) start--;
        if (leftAt - history[start]!.time >= charge - EPSILON) return true;
      } else if (entry.sides === steps[step]) {
        // The first direction may have been held for long, unless it is half of a double tap.
        const isTap = !steps[1] && steps[2] === first;
        if (!step--) return !isTap || (entry.time >= earliest && !entry.isHeldOver);
        continue;
      }
      // A hand passes through the centre between directions that are not neighbours.
      if (strict && (entry.sides || isOneSide(steps[step]! ^ steps[step + 1]!))) return false;
    }
    return false;
  }
}
