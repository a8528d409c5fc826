import { checkActionName } from '../model/maps/options.js';
import type {
  ActionChange,
  ActionMap,
  ActionReader,
  ActionStates,
  Viewpoint,
} from '../model/maps/types.js';
import { AGE, checkOptions } from '../support/check-options.js';
import { DEV, warnOnce } from '../support/dev.js';
import type { Point } from '../support/point.js';
import { aim } from './aim.js';
import { ChangeQueue } from './change-queue.js';
import { CANCEL, POINTED, PRESS, RELEASE, REPEAT, type Change } from './change.js';
import type { Lens } from './lens.js';
import { Track } from './track.js';
import { createVisitedChange, type VisitedChange } from './visited-change.js';

/** Where the loop that is running stands. */
export interface LoopPosition {
  /** A fixed step is running, and reads up to `sliceEnd`. */
  readonly isFixed: boolean;
  readonly sliceEnd: number;
  /** When it last resumed from a pause, and the number of the last change before that (or -1). */
  readonly resumedAt: number;
  readonly resumedAfterChange: number;
}

/** What a reader needs from its surroundings, in the page or in a worker. */
export interface Timeline {
  readonly now: number;
  readonly loop: LoopPosition | undefined;
  /** Delivers the changes up to the present, and updates `now`. */
  syncForRead(): void;
}

const isUnsettled = (track: Track) => track.isUnsettled;

type Visit = (change: ActionChange) => void;

/** A time further than this from the present is from another clock. */
const PLAUSIBLE_MS = 5000;

/** Turns a stream of changes into "since my previous read". */
export class Reader implements ActionReader {
  time = 0;
  /** The loop that read last, whose pause drops what comes meanwhile. */
  lastLoop: LoopPosition | undefined = undefined;
  private readonly tracks: readonly Track[];
  private readonly states: Record<string, Track['state']>;
  private readonly queue = new ChangeQueue();
  private readonly visited: VisitedChange[] = [];
  private readsUpTo = 0;
  private isAtPresent = true;
  private hasSkippedPauseAt = -1;

  constructor(
    readonly map: ActionMap,
    private readonly timeline: Timeline,
    /** Gives the current viewpoint, or `null` while the map is inactive and its points are at 0. */
    private readonly viewpointOf: () => Viewpoint | null,
    private readonly lens: Lens,
  ) {
    this.tracks = Object.entries(map.actions).map(([name, action]) => new Track(name, action));
    this.states = {};
    for (const { name, state } of this.tracks) this.states[name] = state;
  }

  /** A read now would show something else than the last one did. */
  get isStale(): boolean {
    return !!this.queue.first || this.tracks.some(isUnsettled);
  }

  push(change: Change): void {
    const { queue } = this;
    if (queue.merge(change)) return;
    if (queue.isFull) this.addFirst();
    queue.push(change);
  }

  readonly read = (visit?: Visit): ActionStates => {
    const { timeline } = this;
    const { loop } = timeline;
    this.isAtPresent = !loop?.isFixed;
    if (this.isAtPresent) timeline.syncForRead();
    this.readsUpTo = this.isAtPresent ? timeline.now : loop!.sliceEnd;
    return this.advance(visit);
  };

  readonly readUntil = (time: number, visit?: Visit): ActionStates => {
    const { timeline } = this;
    timeline.syncForRead();
    if (DEV && !(Math.abs(time - timeline.now) < PLAUSIBLE_MS)) {
      warnOnce(
        this,
        'readUntil was given a time from another clock. Pass milliseconds on the performance.now() clock.',
      );
    }
    this.isAtPresent = false;
    this.readsUpTo = time < timeline.now ? time : timeline.now;
    return this.advance(visit);
  };

  readonly snapshot = (): ActionStates => {
    const copy: Record<string, Track['state']> = {};
    for (const { name, state } of this.tracks) copy[name] = { ...state };
    return copy;
  };

  readonly consume = (action: string, withinMs: number): boolean => {
    const { tracks, timeline } = this;
    if (DEV) checkActionName(this.map, action);
    if (DEV)
      checkOptions(
        'consume',
        { withinMs: withinMs ?? null },
        { withinMs: AGE },
        { map: this.map.id, action },
      );
    if (this.viewpointOf() === null) return false;
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]!;
      if (track.name !== action || track.bufferedPress === -Infinity) continue;
      if (this.isAtPresent) timeline.syncForRead();
      const age = (this.isAtPresent ? timeline.now : this.time) - track.bufferedPress;
      if (!(age <= withinMs)) return false;
      track.bufferedPress = -Infinity;
      return true;
    }
    return false;
  };

  readonly reset = (): void => {
    this.timeline.syncForRead();
    this.skip(this.timeline.now, Infinity);
  };

  /** Drops the changes up to a number. After a pause, a press that was read still shows its end. */
  skip(time: number, lastChange: number, isPause = false): void {
    const { queue } = this;
    while (queue.first && queue.first.number <= lastChange) this.addFirst();
    for (const track of this.tracks) {
      track.readsUpTo = time;
      track.reset(isPause);
    }
  }

  private addFirst(): void {
    const change = this.queue.first!;
    this.queue.dropFirst();
    this.tracks[change.index]!.add(change);
  }

  private advance(visit: Visit | undefined): ActionStates {
    const { queue, tracks } = this;
    const loop = (this.lastLoop = this.timeline.loop);
    if (loop && loop.resumedAfterChange >= 0 && loop.resumedAt > this.hasSkippedPauseAt) {
      this.hasSkippedPauseAt = loop.resumedAt;
      if (this.time <= loop.resumedAt) this.skip(loop.resumedAt, loop.resumedAfterChange, true);
    }
    if (this.readsUpTo > this.time) this.time = this.readsUpTo;

    let count = 0;
    for (
      let change = queue.first;
      change && (this.isAtPresent || change.time <= this.time);
      change = queue.first
    ) {
      const described = visit && this.describe(change, count++);
      this.addFirst();
      if (described) visit(described);
    }
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]!;
      if (!track.isUnsettled && track.kind !== 'point' && !track.isPointed) continue;
      track.readsUpTo = this.time;
      track.publish(true);
      if (track.kind === 'point') this.moveToWorld(track.state);
      else if (track.isPointed) this.aim(track.state, track, track);
    }
    return this.states;
  }

  /** Runs on every read, since the camera can move under a still pointer. */
  private moveToWorld(state: { x: number; y: number }): void {
    const viewpoint = this.viewpointOf();
    if (viewpoint) this.lens.moveToWorld(viewpoint, state);
    else state.x = state.y = 0;
  }

  /** Runs on every read too, since the origin can move. */
  private aim(state: Point, pointed: Track | Change, { directions }: Track): void {
    const viewpoint = this.viewpointOf();
    const origin = viewpoint && this.lens.findOrigin(viewpoint);
    if (origin) aim(state, origin, pointed, directions);
  }

  private describe(from: Change, count: number): ActionChange {
    const { control, time, x, y } = from;
    const track = this.tracks[from.index]!;
    const { name, kind } = track;
    const flags = track.flagsOf(from);
    const change = (this.visited[count] ??= createVisitedChange());
    change.action = name;
    change.type =
      flags & PRESS ? 'press' : flags & RELEASE ? 'release' : flags & CANCEL ? 'cancel' : 'change';
    change.control = control;
    change.time = time;
    change.x = x;
    change.y = y;
    if (kind === 'point') this.moveToWorld(change);
    else if (flags & POINTED) this.aim(change, from, track);
    change.value =
      kind === 'button' || kind === 'axis' ? x : Math.sqrt(change.x ** 2 + change.y ** 2);
    change.repeat = (flags & REPEAT) !== 0;
    return change;
  }
}
