/** Takes a recording apart into gestures, and puts it together again with only some of them. */
import { toBase64 } from '../core/features/replay/bytes.js';
import {
  FLAGS,
  IS_HELD,
  PRESSES,
  PROGRESS,
  STRIDE,
  placeOf,
} from '../core/features/replay/fields.js';
import { sealRecording, type Recording } from '../core/features/replay/recording.js';
import {
  TapeReader,
  TapeWriter,
  type TapedRead,
  type TapedTick,
} from '../core/features/replay/tape.js';

/** One action from leaving its rest until it is back: a press and its release, a push of a stick. */
export interface Gesture {
  readonly input: number;
  readonly action: number;
  readonly tick: number;
  lastTick: number;
}

export class GestureList {
  readonly gestures: Gesture[] = [];
  private readonly ticks: TapedTick[] = [];
  /** For each read, the gesture that each action is in. */
  private readonly owners = new Map<TapedRead, (Gesture | undefined)[]>();
  private readonly start: TapeReader['start'];

  constructor(private readonly recording: Recording) {
    const { maps, segments } = recording;
    const tapes = segments.map((segment) => new TapeReader(maps, segment));
    for (const tape of tapes) for (let tick; (tick = tape.next());) this.ticks.push(tick);
    this.start = tapes[0]!.start;

    const previous = new Map<number, TapedRead>();
    this.ticks.forEach(({ reads }, i) => {
      for (const read of reads) {
        const before = previous.get(read.input);
        const owners = maps[read.input]!.actions.map((_, action) =>
          this.assign(read, before, action, segments[0]!.tick + i),
        );
        this.owners.set(read, owners);
        previous.set(read.input, read);
      }
    });
  }

  /** The recording up to a tick, with every other gesture left at rest. */
  keepOnly(gestures: readonly Gesture[], lastTick: number): Recording {
    const { recording } = this;
    const first = recording.segments[0]!;
    const ticks = this.ticks.slice(0, lastTick - first.tick + 1);
    const kept = new Set<Gesture | undefined>(gestures);
    const tape = new TapeWriter(recording.maps);
    let seconds = 0;
    tape.begin(this.start);
    for (const { clock, reads } of ticks) {
      seconds += clock[0]!;
      tape.tick(clock);
      for (const read of reads) {
        const owners = this.owners.get(read)!;
        const row = read.row.slice();
        owners.forEach((owner, action) => {
          if (owner && !kept.has(owner)) row.fill(0, placeOf(action), placeOf(action + 1));
        });
        for (const change of read.changes) if (kept.has(owners[change[0]!])) tape.change(change);
        tape.read(read.input, row);
      }
    }
    // Later checkpoints and the hashes describe states that this input no longer leads to.
    const segment = { ...first, ticks: ticks.length, input: toBase64(tape.out.toBytes()) };
    return sealRecording({
      ...recording,
      duration: Math.round(seconds * 1000),
      segments: [segment],
    });
  }

  private assign(read: TapedRead, before: TapedRead | undefined, action: number, tick: number) {
    const { row, changes, input } = read;
    const at = placeOf(action);
    const isAtRest = row.subarray(at, at + STRIDE).every((value) => value === 0);
    if (isAtRest && !changes.some((change) => change[0] === action)) return undefined;
    let gesture = before && this.owners.get(before)![action];
    const wasDown = before && (before.row[at + FLAGS]! & IS_HELD || before.row[at + PROGRESS]);
    if (!gesture || (row[at + PRESSES] && !wasDown)) {
      gesture = { input, action, tick, lastTick: tick };
      this.gestures.push(gesture);
    }
    gesture.lastTick = tick;
    return gesture;
  }
}
