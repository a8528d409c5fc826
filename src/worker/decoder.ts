import type { ActionMap, Viewpoint } from '../core/model/maps/types.js';
import { CANCEL, Change, HELD, MOTION, PRESS, RELEASE, REPEAT } from '../core/reading/change.js';
import { Lens } from '../core/reading/lens.js';
import { Reader, type Timeline } from '../core/reading/reader.js';
import { SharedRing } from './shared-ring.js';
import * as at from './protocol.js';

/** It reaches the page as the worker's `error` event, and the read goes on. */
const throwLater = (error: unknown) =>
  queueMicrotask(() => {
    throw error;
  });

/** Turns records back into changes, on the worker's own clock, for the same reader as in the page. */
export class Decoder implements Timeline {
  readonly reader: Reader;
  readonly loop = undefined;
  now = 0;
  private readonly ring: SharedRing | undefined;
  /** The last record of each lane. */
  private readonly lanes: readonly Float64Array[];
  /** How many changes of value the reader was given, for each action. */
  private readonly counts: number[];
  private readonly change = new Change();
  /** Add it to a time of the page's to get the worker's. */
  private readonly offset: number;
  private isActive = false;

  constructor(map: ActionMap, { buffer }: at.Offer, offset: number, viewpoint: Viewpoint) {
    this.counts = Object.keys(map.actions).map(() => 0);
    this.lanes = at.createLanes(at.laneCount(this.counts.length));
    this.ring = buffer && new SharedRing(this.lanes.length, buffer);
    this.offset = offset;
    this.reader = new Reader(
      map,
      this,
      () => (this.isActive ? viewpoint : null),
      new Lens(throwLater),
    );
  }

  syncForRead(): void {
    this.now = performance.now();
    this.ring?.drain(this.receive);
  }

  readonly receive = (record: Float64Array, control: string): void => {
    const { change, lanes } = this;
    const lane = record[at.LANE]! | 0;
    const last = lanes[lane]!;
    const step = record[at.SERIAL]! - last[at.SERIAL]!;
    if (step <= 0) return;
    if (lane === lanes.length - 1) {
      this.isActive = record[at.X] === 1;
      return last.set(record);
    }
    const flags = record[at.FLAGS]! | 0;
    const time = record[at.TIME]! + this.offset;
    // The two clocks agree only roughly, and a change from the future would be read too late.
    change.time = time < this.now ? time : this.now;
    change.start = change.time - (record[at.TIME]! - record[at.START]!);
    change.progress = record[at.PROGRESS]!;
    change.fillMs = record[at.FILL_MS]!;
    change.pointerX = record[at.POINTER_X]!;
    change.pointerY = record[at.POINTER_Y]!;
    change.index = lane >> 1;
    change.control = control;
    change.keyDownChange = 0;
    if (step > 1 && !(flags & MOTION)) this.pushDroppedEdges(last, record);

    const isCatchingUp = step > 1 && flags & MOTION;
    change.x = isCatchingUp ? record[at.TOTAL_X]! - last[at.TOTAL_X]! : record[at.X]!;
    change.y = isCatchingUp ? record[at.TOTAL_Y]! - last[at.TOTAL_Y]! : record[at.Y]!;
    if (record[at.TAP_AGE] && step === 1)
      change.keyDownChange = this.counts[change.index]! + 2 - (record[at.TAP_AGE]! | 0);
    this.push(flags);
    last.set(record);
  };

  /** Makes up the edges between two records, in an order that could have happened. */
  private pushDroppedEdges(last: Float64Array, record: Float64Array): void {
    const flags = record[at.FLAGS]!;
    const dropped = (total: number, isOwn: number | boolean) =>
      record[total]! - last[total]! - (isOwn ? 1 : 0);
    let presses = dropped(at.PRESSES, (flags & (PRESS | REPEAT)) === PRESS);
    let repeats = dropped(at.REPEATS, flags & REPEAT);
    let releases = dropped(at.RELEASES, flags & RELEASE);
    let cancels = dropped(at.CANCELS, flags & CANCEL);
    const isButton = Object.values(this.reader.map.actions)[this.change.index]!.kind === 'button';
    const pushEdge = (edge: number) => {
      this.change.x = isButton && edge & HELD ? 1 : 0;
      this.change.y = 0;
      this.push(edge);
    };
    for (let isHeld = (last[at.FLAGS]! & HELD) !== 0; isHeld || presses-- > 0; isHeld = false) {
      if (!isHeld) pushEdge(PRESS | HELD);
      for (; repeats > 0; repeats--) pushEdge(PRESS | REPEAT | HELD);
      if (releases-- > 0) pushEdge(RELEASE);
      else if (cancels-- > 0) pushEdge(CANCEL);
    }
  }

  private push(flags: number): void {
    const { change } = this;
    change.flags = flags;
    if (!(flags & MOTION)) this.counts[change.index]!++;
    this.reader.push(change);
  }
}
