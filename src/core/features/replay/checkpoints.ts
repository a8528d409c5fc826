import { findLastIndex } from '../../support/lists.js';
import { isObject } from '../../support/predicates.js';
import type { Recording } from './recording.js';
import type { Runner } from './runner.js';
import { shapeOf } from './shape.js';

interface Checkpoint {
  readonly state: string | null;
  readonly random: readonly number[];
}

const entriesOf = (value: object): Map<unknown, unknown> =>
  value instanceof Map ? (value as Map<unknown, unknown>) : new Map(Object.entries(value));

/** Whether two states have the same fields, whatever their values and the lengths of their lists. */
function isAlike(a: unknown, b: unknown, seen = new Set<unknown>()): boolean {
  if (a === null || b === null || seen.has(a)) return true;
  if (typeof a !== typeof b || Number.isNaN(a) !== Number.isNaN(b)) return false;
  if (!isObject(a) || ArrayBuffer.isView(a)) return true;
  seen.add(a);
  const [ours, theirs] = [entriesOf(a), entriesOf(b as object)];
  // A list of plain values that grew may be a tuple with a new field.
  if (Array.isArray(a) && a.length > theirs.size && !isObject(a[0])) return false;
  const keys = Array.isArray(a)
    ? [...ours.keys()].filter((key) => theirs.has(key))
    : [...ours.keys(), ...theirs.keys()];
  return keys.every((key) => isAlike(ours.get(key), theirs.get(key), seen));
}

/**
 * The places that a replay can jump to. A recording's checkpoints hold the state of the build that
 * made it, so once that proves to be another build, only those that the replay saved itself count.
 */
export class Checkpoints {
  private readonly own: (Checkpoint | undefined)[] = [];
  private readonly startsFromSeed: boolean;
  private isSameBuild: boolean;

  constructor(
    private readonly runner: Runner,
    private readonly recording: Recording,
  ) {
    const { maps, load } = runner.simulation;
    const first = recording.segments[0];
    this.startsFromSeed =
      !first || first.state === null || !load || (!first.tick && this.isOutdated(first.state));
    this.isSameBuild =
      !this.startsFromSeed &&
      maps.every((map, i) => String(shapeOf(map).actions) === String(recording.maps[i]!.actions));
  }

  /** The last segment that can be entered at or before a tick. */
  nearest(tick: number): number {
    const index = findLastIndex(
      this.recording.segments,
      (segment, i) =>
        segment.tick <= tick && (this.own[i] ?? (this.isSameBuild && segment.state !== null)),
    );
    return Math.max(0, index);
  }

  /** Puts the runner at the start of a segment that `nearest` named. */
  restore(index: number): void {
    if (!index && this.startsFromSeed) return this.runner.create(this.recording.seed);
    const segment = this.recording.segments[index]!;
    const { state, random } = this.own[index] ?? segment;
    this.runner.load(state!, random, segment.tick);
  }

  /** Call it before each step in a segment. */
  pass(index: number): void {
    const { runner, own } = this;
    const { save, load } = runner.simulation;
    const segment = this.recording.segments[index]!;
    if (!index || runner.tick !== segment.tick || own[index] || !save || !load) return;
    const state = save(runner.state);
    const isSame = state === segment.state;
    own[index] = { state: isSame ? segment.state : state, random: runner.randomState };
    this.isSameBuild &&= isSame;
  }

  /**
   * Whether the state at tick 0 has other fields than today's. If only values differ, it is kept:
   * `create` may have read a level or a saved game that is not at hand now.
   */
  private isOutdated(saved: string): boolean {
    const { runner } = this;
    const { save, load } = runner.simulation;
    try {
      runner.create(this.recording.seed);
    } catch {
      return false;
    }
    if (!save || save(runner.state) === saved) return false;
    try {
      const old = load!(saved);
      return save(old) !== saved || !isAlike(load!(save(runner.state)), old);
    } catch {
      return true;
    }
  }
}
