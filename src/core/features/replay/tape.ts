/** The byte stream of one segment of a recording. docs/replays.md describes the format. */
import type { ActionChange } from '../../model/maps/types.js';
import { DataError } from '../../support/refusal.js';
import { ByteReader, ByteWriter, fromBase64 } from './bytes.js';
import { createRow } from './fields.js';
import type { MapShape } from './shape.js';

// Operations. The read of the nth input is READ + n.
const TICK = 0;
const HASH = 1;
const CHANGE = 2;
const READ = 3;

// How a number is stored.
const ZERO = 0;
const WHOLE = 1;
const FLOAT32 = 2;
const FLOAT64 = 3;

export const CHANGE_TYPES: readonly ActionChange['type'][] = [
  'change',
  'press',
  'release',
  'cancel',
];
/** A change's row: action, type, control, repeat, time, value, x and y. */
export const CHANGE_SIZE = 8;

/** What a reader remembers between reads: the last one, and when each unconsumed press was read. */
export interface ReaderMemory {
  readonly row: Float64Array;
  readonly pressedAt: Float64Array;
}

export interface TapedRead {
  readonly input: number;
  readonly row: Float64Array;
  readonly changes: readonly Float64Array[];
}

export interface TapedTick {
  /** `dt` and `time`. */
  readonly clock: Float64Array;
  readonly reads: TapedRead[];
  hash: number | undefined;
}

/** The last row of each operation, since only what differs from it is stored. */
function createBaselines(maps: readonly MapShape[]): Float64Array[] {
  const own = [2, 1, CHANGE_SIZE].map((size) => new Float64Array(size));
  return [...own, ...maps.map(({ actions }) => createRow(actions.length))];
}

export class TapeWriter {
  readonly out = new ByteWriter();
  private readonly baselines: Float64Array[];

  constructor(maps: readonly MapShape[]) {
    this.baselines = createBaselines(maps);
  }

  /** Starts afresh, in the same memory. */
  begin(readers: readonly ReaderMemory[]): void {
    this.out.length = 0;
    for (const baseline of this.baselines) baseline.fill(0);
    readers.forEach(({ row, pressedAt }, input) => {
      this.row(row, this.baselines[READ + input]!);
      this.row(pressedAt, new Float64Array(pressedAt.length));
    });
  }

  tick(clock: Float64Array): void {
    this.write(TICK, clock);
  }

  hash(hash: Float64Array): void {
    this.write(HASH, hash);
  }

  /** Belongs to the read that follows it. */
  change(change: Float64Array): void {
    this.write(CHANGE, change);
  }

  read(input: number, row: Float64Array): void {
    this.write(READ + input, row);
  }

  private write(operation: number, row: Float64Array): void {
    this.out.varint(operation);
    this.row(row, this.baselines[operation]!);
  }

  private row(row: Float64Array, baseline: Float64Array): void {
    const { out } = this;
    for (let i = 0; i < row.length; i++) {
      const value = row[i]!;
      if (value === baseline[i]) continue;
      baseline[i] = value;
      const isWhole = value === (value & 0xfffffff);
      const form = isWhole
        ? value
          ? WHOLE
          : ZERO
        : value === Math.fround(value)
          ? FLOAT32
          : FLOAT64;
      out.varint(1 + i * 4 + form);
      out.reserve(8);
      if (form === WHOLE) out.varint(value | 0);
      else if (form === FLOAT32) out.view.setFloat32((out.length += 4) - 4, value, true);
      else if (form === FLOAT64) out.view.setFloat64((out.length += 8) - 8, value, true);
    }
    out.byte(0);
  }
}

/** Far more reads and changes than a step makes. Each takes two bytes in a file, and 200 in memory. */
const MAX_OPERATIONS_IN_TICK = 2 ** 17;

const damaged = () => new DataError('corrupt', 'The input in this recording is damaged.');

export class TapeReader {
  /** The readers as they were when the segment began. */
  readonly start: readonly ReaderMemory[];
  private readonly bytes: ByteReader;
  private readonly baselines: Float64Array[];
  private operation: number | undefined;
  private ticksLeft: number;

  constructor(
    maps: readonly MapShape[],
    segment: { readonly input: string; readonly ticks: number },
  ) {
    this.bytes = new ByteReader(fromBase64(segment.input, damaged), damaged);
    this.ticksLeft = segment.ticks;
    this.baselines = createBaselines(maps);
    this.start = maps.map(({ actions }, input) => ({
      row: this.row(this.baselines[READ + input]),
      pressedAt: this.row(new Float64Array(actions.length)),
    }));
    this.nextOperation();
  }

  /** The next tick, until the segment ends. */
  next(): TapedTick | undefined {
    if (this.operation === undefined && !this.ticksLeft) return undefined;
    if (this.operation !== TICK || !this.ticksLeft--) throw damaged();
    const tick: TapedTick = { clock: this.row(this.baselines[TICK]), reads: [], hash: undefined };
    if (!(tick.clock[0]! >= 0 && tick.clock[0]! < Infinity)) throw damaged();
    let changes: Float64Array[] = [];
    for (let operation, count = 0; (operation = this.nextOperation()); count++) {
      if (count > MAX_OPERATIONS_IN_TICK) throw damaged();
      const row = this.row(this.baselines[operation]);
      if (operation === HASH) tick.hash = row[0];
      else if (operation === CHANGE) changes.push(row);
      else {
        tick.reads.push({ input: operation - READ, row, changes });
        changes = [];
      }
    }
    return tick;
  }

  private nextOperation(): number | undefined {
    return (this.operation = this.bytes.isAtEnd ? undefined : this.bytes.varint());
  }

  private row(baseline: Float64Array | undefined): Float64Array {
    const { bytes } = this;
    if (!baseline) throw damaged();
    for (let head; (head = bytes.varint());) {
      const index = (head - 1) >>> 2;
      const form = (head - 1) & 3;
      if (index >= baseline.length) throw damaged();
      if (form === FLOAT64) baseline[index] = bytes.float64();
      else if (form === FLOAT32) baseline[index] = bytes.float32();
      else baseline[index] = form === WHOLE ? bytes.varint() : 0;
    }
    return baseline.slice();
  }
}
