import type { Timeline } from '../../reading/reader.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import { Observers } from '../../support/observers.js';
import type { Clock } from './clock.js';

/** A reusable timer. It runs at `at` on the input's own timeline, in order with the events. */
export interface Timer {
  at: number;
  run(): void;
}

const POLL_AGE_MS = 4;

/** Owns time: the one animation frame, the device polls and the timers. */
export class Scheduler implements Timeline {
  // Times pass through fields, because V8 boxes a fractional argument on the heap.
  /** When the change that is being routed happened. */
  time = 0;
  /** The clock at the last frame or read. */
  now = 0;
  frameTimestamp = 0;
  inFrame = false;
  changes = 0;
  loop: Timeline['loop'];

  /** Devices that have no events. */
  readonly polls: Observers;
  /** Runs on each frame after the polls and timers. Frames go on while it has a listener. */
  private readonly frames: Observers;
  /** Runs once when the current or next frame ends. */
  private readonly frameEnds: (() => void)[] = [];
  private readonly timers: Timer[] = [];
  private polledAt = -Infinity;
  private handle: number | undefined;

  constructor(
    private readonly engine: Engine,
    readonly clock: Clock,
  ) {
    this.polls = new Observers(engine.errors.report);
    this.frames = new Observers(engine.errors.report);
  }

  /** Calls back on every frame until the returned function is called. */
  everyFrame(callback: () => void): () => void {
    const off = this.frames.add(callback);
    this.updateRequest();
    return () => {
      off();
      this.updateRequest();
    };
  }

  atFrameEnd(callback: () => void): void {
    this.frameEnds.push(callback);
    this.updateRequest();
  }

  cancelFrameEnd(callback: () => void): void {
    remove(this.frameEnds, callback);
    this.updateRequest();
  }

  startTimer(timer: Timer): void {
    if (!this.timers.includes(timer)) this.timers.push(timer);
    this.updateRequest();
  }

  stopTimer(timer: Timer): void {
    if (!this.timers.length) return;
    remove(this.timers, timer);
    this.updateRequest();
  }

  /** Runs the timers that are due by `time`, earliest first. */
  runTimers(): void {
    // Apart from the loop, so that V8 inlines the usual case.
    if (this.timers.length) this.runDueTimers();
  }

  private runDueTimers(): void {
    const { timers, time } = this;
    while (timers.length) {
      let first = timers[0]!;
      for (let i = 1; i < timers.length; i++) if (timers[i]!.at < first.at) first = timers[i]!;
      if (first.at > time) break;
      remove(timers, first);
      this.time = first.at;
      first.run();
      this.time = time;
      this.updateRequest();
    }
  }

  /** Brings input up to the present. */
  sync(forcePoll = false): void {
    const { engine } = this;
    this.time = this.now = this.clock.now();
    engine.begin();
    if (forcePoll || (this.now - this.polledAt > POLL_AGE_MS && !engine.isBuilding)) {
      this.polledAt = this.now;
      this.polls.notify();
    }
    this.time = this.now;
    this.runTimers();
    engine.end();
  }

  private updateRequest(): void {
    if (this.inFrame) return;
    const needed = this.frames.size + this.timers.length + this.frameEnds.length > 0;
    if (needed) {
      this.handle ??= this.clock.requestFrame(this.runFrame);
    } else if (this.handle !== undefined) {
      this.clock.cancelFrame(this.handle);
      this.handle = undefined;
    }
  }

  private readonly runFrame = (timestamp: number): void => {
    const { frameEnds } = this;
    this.handle = undefined;
    this.frameTimestamp = timestamp;
    this.inFrame = true;
    this.engine.isBuilding = false;
    try {
      this.sync(true);
      this.frames.notify();
      // A callback that asks again waits for the next frame.
      for (let due = frameEnds.length; due > 0; due--) frameEnds.shift()?.();
    } finally {
      this.inFrame = false;
      this.updateRequest();
    }
  };
}
