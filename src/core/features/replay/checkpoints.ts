import { findLast } from '../../support/lists.js';
import { isAlike, isWholeCopy } from './compare-states.js';
import type { Segment } from './recording.js';
import type { Runner } from './runner.js';
import type { ReaderMemory } from './tape.js';

/** The start of a segment, as a replay found it. */
export interface Checkpoint {
  readonly segment: number;
  readonly tick: number;
  readonly state: string;
  readonly random: readonly number[];
  readonly readers: readonly ReaderMemory[];
}

/** A file says how many segments there are, so it must not decide how much a replay saves. */
const MAX_CHECKPOINTS = 256;
const MAX_CHARACTERS = 2 ** 26;

/**
 * The places that a replay can jump to. It saves them as it plays, since those in a file may be
 * from another build, or forged.
 */
export class Checkpoints {
  private readonly all: Checkpoint[] = [];
  private nextTick = 0;
  private characters = 0;

  constructor(
    private readonly runner: Runner,
    private readonly readers: readonly ReaderMemory[],
    private readonly ticks: number,
  ) {}

  nearest(tick: number): Checkpoint | undefined {
    return findLast(this.all, (checkpoint) => checkpoint.tick <= tick);
  }

  /** Call it before the first step of a segment. */
  pass(segment: number): void {
    const { tick, randomState: random, simulation } = this.runner;
    const { save, load } = simulation;
    if (!save || !load || tick < this.nextTick || this.characters > MAX_CHARACTERS) return;
    this.nextTick = tick + this.ticks / MAX_CHECKPOINTS;
    const state = save(this.runner.state);
    if (!isWholeCopy(this.runner.state, load(state))) return;
    const readers = this.readers.map(({ row, pressedAt }) => ({
      row: row.slice(),
      pressedAt: pressedAt.slice(),
    }));
    this.all.push({ segment, tick, state, random, readers });
    this.characters += state.length;
  }
}

/**
 * Whether a trusted replay needs the state that was recorded at its start. At tick 0 it does if only
 * values differ from today's, since `create` may have read a level that is not at hand now.
 */
export function needsRecordedStart(runner: Runner, seed: number, first: Segment): boolean {
  const { save, load } = runner.simulation;
  const { tick, state, random } = first;
  if (state === null || !load) return false;
  if (tick || !save) return true;
  try {
    runner.create(seed);
  } catch {
    return true;
  }
  const today = save(runner.state);
  if (today === state) return String(runner.randomState) !== String(random);
  try {
    const recorded = load(state);
    return save(recorded) === state && isAlike(load(today), recorded);
  } catch {
    return false;
  }
}
