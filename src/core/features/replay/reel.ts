import { lastOf } from '../../support/lists.js';
import { Observers } from '../../support/observers.js';
import { toBase64 } from './bytes.js';
import type { Segment } from './recording.js';
import type { Runner } from './runner.js';
import type { MapShape } from './shape.js';
import { TapeWriter, type ReaderMemory } from './tape.js';

/** A segment that is being written, or is kept. */
interface Take {
  readonly tape: TapeWriter;
  readonly tick: number;
  readonly state: string | null;
  readonly random: readonly number[];
  /** Its bytes in a file, but for the input. */
  readonly fixedSize: number;
  ticks: number;
  /** The sum of its steps' `dt`, in ms. */
  duration: number;
}

/** The most that segments take in a file. With a report around them, the file still loads. */
const MAX_SIZE = 240 * 2 ** 20;
/** A segment's names, numbers and indentation in a file. */
const SEGMENT_OVERHEAD = 320;
/** Ends a segment in which little time passes, so that a ring can drop it. */
const MAX_SEGMENT_BYTES = 2 ** 20;

const sizeOf = (take: Take) => take.fixedSize + Math.ceil(take.tape.out.length / 3) * 4;
const reaches = (take: Take, tick: number) => take.tick + take.ticks > tick;

/** The segments of a recorder. With a `keep` time it is a ring, whose buffers are used again. */
export class Reel {
  /** The size limit has cost this recording some play. */
  isCut = false;
  isFull = false;
  private isSplit = false;
  private nextClear = new Observers();
  private readonly isRing: boolean;
  private takes: Take[] = [];
  /** The size in a file of all segments but the last, which is being written. */
  private closedSize = 0;

  constructor(
    private readonly maps: readonly MapShape[],
    private readonly checkpointEvery: number,
    private readonly keep: number,
  ) {
    this.isRing = keep < Infinity;
  }

  durationSince(tick: number): number {
    return this.takes.reduce((sum, take) => (reaches(take, tick) ? sum + take.duration : sum), 0);
  }

  /** Has the next tick begin a segment, if the simulation can save. */
  split(): void {
    this.isSplit = true;
  }

  /** Calls back once, while the segments are still there. Returns what cancels that. */
  beforeNextClear(callback: () => void): () => void {
    return this.nextClear.add(callback);
  }

  clear(): void {
    this.nextClear.notify();
    this.nextClear = new Observers();
    this.takes = [];
    this.closedSize = 0;
    this.isCut = this.isFull = false;
  }

  /** Writes a tick's clock, and returns the tape for its reads. A full reel gives none. */
  beginTick(
    clock: Float64Array,
    runner: Runner,
    readers: readonly ReaderMemory[],
  ): TapeWriter | undefined {
    if (this.isFull) return undefined;
    let take = this.takes[this.takes.length - 1];
    const bytes = take ? take.tape.out.length : 0;
    const isDue =
      take && (this.isSplit || take.duration >= this.checkpointEvery || bytes > MAX_SEGMENT_BYTES);
    this.isSplit = false;
    if (!take || (isDue && runner.simulation.save)) take = this.checkpoint(runner, readers);
    // A ring makes room at each checkpoint, and the file has space for what comes until the next.
    if (!take || (!this.isRing && this.closedSize + sizeOf(take) > MAX_SIZE)) {
      this.isCut = this.isFull = true;
      return undefined;
    }
    take.ticks++;
    take.duration += clock[0]! * 1000;
    take.tape.tick(clock);
    return take.tape;
  }

  segmentsSince(from: number): Segment[] {
    const takes = this.takes.filter((take) => reaches(take, from));
    return takes.map(({ tick, ticks, state, random, tape }) => ({
      tick,
      ticks,
      state,
      random,
      input: toBase64(tape.out.toBytes()),
    }));
  }

  /** Begins a segment, if there is room for its state. */
  private checkpoint(runner: Runner, readers: readonly ReaderMemory[]): Take | undefined {
    const { takes } = this;
    const state = runner.simulation.save?.(runner.state) ?? null;
    const fixedSize = SEGMENT_OVERHEAD + new TextEncoder().encode(JSON.stringify(state)).length;
    const last = lastOf(takes);
    if (last) this.closedSize += sizeOf(last);
    const spare = this.isRing ? this.dropOldest(MAX_SIZE - fixedSize) : undefined;
    if (this.closedSize + fixedSize > MAX_SIZE) return undefined;
    const take = {
      tape: spare ?? new TapeWriter(this.maps),
      state,
      fixedSize,
      tick: runner.tick,
      random: runner.randomState,
      ticks: 0,
      duration: 0,
    };
    take.tape.begin(readers);
    takes.push(take);
    return take;
  }

  /** Drops what `keep` does not need and what exceeds `room`, and returns a tape to use again. */
  private dropOldest(room: number): TapeWriter | undefined {
    const { takes, keep } = this;
    let duration = this.durationSince(0);
    let spare: TapeWriter | undefined;
    for (let oldest; (oldest = takes[0]); spare = takes.shift()!.tape) {
      duration -= oldest.duration;
      const isIdle = !oldest.duration && takes.length > Math.ceil(keep / this.checkpointEvery);
      const isNeeded = duration < keep && !isIdle;
      if (isNeeded && this.closedSize <= room) break;
      this.isCut ||= isNeeded;
      this.closedSize -= sizeOf(oldest);
    }
    return spare;
  }
}
