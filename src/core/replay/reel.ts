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
  ticks: number;
  /** The sum of its steps' `dt`, in ms. */
  duration: number;
}

/** With base64 and JSON around them, this many bytes still make a file that can be loaded. */
const MAX_BYTES = 180 * 2 ** 20;
/** Ends a segment in which no time passes, so that even then a ring is bounded. */
const MAX_SEGMENT_BYTES = 2 ** 20;

/** The segments of a recorder. With a `keep` time it is a ring, whose buffers are used again. */
export class Reel {
  private takes: Take[] = [];
  /** The size of all segments but the last, which is being written. */
  private closedBytes = 0;

  constructor(
    private readonly maps: readonly MapShape[],
    private readonly checkpointEvery: number,
    private readonly keep: number,
  ) {}

  get duration(): number {
    return this.takes.reduce((sum, take) => sum + take.duration, 0);
  }

  clear(): void {
    this.takes = [];
    this.closedBytes = 0;
  }

  /** Writes a tick's clock, and returns the tape for its reads. A full reel gives none. */
  beginTick(
    clock: Float64Array,
    runner: Runner,
    readers: readonly ReaderMemory[],
  ): TapeWriter | undefined {
    let take = this.takes[this.takes.length - 1];
    const bytes = take ? take.tape.out.length : 0;
    if (this.closedBytes + bytes > MAX_BYTES) return undefined;
    const isDue = take && (take.duration >= this.checkpointEvery || bytes > MAX_SEGMENT_BYTES);
    if (!take || (isDue && runner.simulation.save)) take = this.checkpoint(runner, readers);
    take.ticks++;
    take.duration += clock[0]! * 1000;
    take.tape.tick(clock);
    return take.tape;
  }

  toSegments(): Segment[] {
    return this.takes.map(({ tick, ticks, state, random, tape }) => ({
      tick,
      ticks,
      state,
      random,
      input: toBase64(tape.out.toBytes()),
    }));
  }

  private checkpoint(runner: Runner, readers: readonly ReaderMemory[]): Take {
    const { takes } = this;
    const state = runner.simulation.save?.(runner.state) ?? null;
    const last = takes.at(-1);
    // Escaping can double a state's length.
    if (last && this.keep === Infinity)
      this.closedBytes += last.tape.out.length + 2 * (last.state?.length ?? 0);
    const oldest = takes.length > Math.ceil(this.keep / this.checkpointEvery) && takes.shift();
    const tape = oldest ? oldest.tape : new TapeWriter(this.maps);
    const take = {
      tape,
      state,
      tick: runner.tick,
      random: runner.randomState,
      ticks: 0,
      duration: 0,
    };
    tape.begin(readers);
    takes.push(take);
    return take;
  }
}
