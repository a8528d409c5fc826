import type { Timeline } from '../../reading/reader.js';
import { once } from '../../support/cleanups.js';
import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Transaction } from './transaction.js';

const POLL_AGE_MS = 4;

/** Owns the one animation frame, and the polls of devices that have no events. */
export class Scheduler implements Timeline {
  /** The clock at the last frame or read. */
  now = 0;
  frameTimestamp = 0;
  inFrame = false;
  loop: Timeline['loop'];

  readonly polls: Observers;
  /** Runs on each frame after the polls and timers. */
  private readonly frames: Observers;
  /** Runs once when the current or next frame ends. */
  private readonly frameEnds: (() => void)[] = [];
  private frameUsers = 0;
  private polledAt = -Infinity;
  private handle: number | undefined;

  constructor(
    private readonly transaction: Transaction,
    errors: ErrorReporter,
  ) {
    this.polls = errors.createObservers();
    this.frames = errors.createObservers();
    transaction.timers.onChange = () => this.updateRequest();
  }

  /** Keeps the frames coming until the returned function is called, and calls back on each. */
  everyFrame(callback?: () => void): () => void {
    const off = callback && this.frames.add(callback);
    this.frameUsers++;
    this.updateRequest();
    return once(() => {
      off?.();
      this.frameUsers--;
      this.updateRequest();
    });
  }

  atFrameEnd(callback: () => void): void {
    this.frameEnds.push(callback);
    this.updateRequest();
  }

  cancelFrameEnd(callback: () => void): void {
    remove(this.frameEnds, callback);
    this.updateRequest();
  }

  /** Brings input up to the present. */
  sync(forcePoll = false): void {
    const { transaction } = this;
    transaction.time = this.now = transaction.clock.now();
    transaction.begin();
    if (forcePoll || (this.now - this.polledAt > POLL_AGE_MS && !transaction.isBuilding)) {
      this.polledAt = this.now;
      this.polls.notify();
      transaction.time = this.now;
    }
    transaction.runTimers();
    transaction.end();
  }

  private updateRequest(): void {
    if (this.inFrame) return;
    const { clock, timers } = this.transaction;
    if (this.frameUsers + timers.running.length + this.frameEnds.length > 0) {
      this.handle ??= clock.requestFrame(this.runFrame);
    } else if (this.handle !== undefined) {
      clock.cancelFrame(this.handle);
      this.handle = undefined;
    }
  }

  private readonly runFrame = (timestamp: number): void => {
    const { frameEnds } = this;
    this.handle = undefined;
    this.frameTimestamp = timestamp;
    this.inFrame = true;
    this.transaction.isBuilding = false;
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
