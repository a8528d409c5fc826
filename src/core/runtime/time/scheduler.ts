import type { Timeline } from '../../reading/reader.js';
import { once } from '../../support/cleanups.js';
import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import { STALL_MS, type Transaction } from './transaction.js';

const POLL_AGE_MS = 4;
/** Frames further apart than this are slow, and pads are then polled between them for a while. */
const SLOW_FRAME_MS = 22;
const SLOW_SPELL_MS = 1000;

/** Owns the one animation frame, and the polls of devices that have no events. */
export class Scheduler implements Timeline {
  /** The clock's time at the last frame or read. */
  now = 0;
  frameTimestamp = 0;
  frameCount = 0;
  inFrame = false;
  loop: Timeline['loop'] = undefined;

  /** The game has chosen a rate for polls between frames, and runs them itself. */
  hasOwnRate = false;

  /** The request for the next frame. */
  handle: number | undefined = undefined;

  readonly polls: Observers;
  /** These callbacks run on each frame, after the polls and timers. */
  private readonly frames: Observers;
  /** These callbacks run once, when the current or next frame ends. */
  private readonly frameEnds: (() => void)[] = [];
  /** The running loop has read input in this frame. */
  private hasLoopRead = false;
  private frameUsers = 0;
  private polledAt = -Infinity;
  /** When the last frame began, or `Infinity` while no frames are wanted. */
  private frameAt = Infinity;
  private slowUntil = 0;
  /** When the browser last started a frame or a tick. */
  private turnAt = 0;
  private hasPads = false;
  private ticker: ReturnType<typeof setInterval> | undefined = undefined;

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

  /** Says whether a pad is in play, whose taps could fall between two slow frames. */
  setHasPads(hasPads: boolean): void {
    if (hasPads === this.hasPads) return;
    this.hasPads = hasPads;
    this.updateTicker();
  }

  /**
   * Polls at the start of a new task, when the browser has had a chance to deliver queued events.
   */
  readonly tick = (): void => this.sync(true, true);

  /** Polls the devices if a poll is due, and runs the timers that are due. */
  sync(forcePoll = false, isNewTask = false): void {
    const { transaction } = this;
    if (transaction.callbackDepth) return;
    transaction.time = this.now = transaction.clock.now();
    transaction.begin();
    if (forcePoll || (this.now - this.polledAt > POLL_AGE_MS && !transaction.isBuilding)) {
      this.polledAt = this.now;
      transaction.isPolling = true;
      this.polls.notify();
      transaction.isPolling = false;
      transaction.time = this.now;
    }
    if (isNewTask) {
      // The first task after a stall can come before the events that were queued in it.
      transaction.heardUntil = this.now - this.turnAt > STALL_MS ? this.turnAt : this.now;
      this.turnAt = this.now;
    }
    transaction.runTimers();
    this.updateTicker();
    transaction.end();
  }

  /** The reads of one loop in one frame all see the same moment, and only the first asks the clock. */
  syncForRead(): void {
    if (!this.hasLoopRead) this.sync();
    this.hasLoopRead = !!this.loop;
  }

  /** Names the game loop whose step is about to run, or with `undefined` says that it has ended. */
  setLoop(loop: Timeline['loop']): void {
    this.loop = loop;
    this.hasLoopRead = false;
  }

  /**
   * Runs an interval between frames, to catch up after a stall and to poll pads during slow frames.
   */
  private updateTicker(): void {
    const { isStalled, timers, clock } = this.transaction;
    const pollsPads = this.hasPads && !this.hasOwnRate && !clock.isManual;
    if (isStalled ? pollsPads || timers.running.length : pollsPads && this.now < this.slowUntil) {
      this.ticker ??= setInterval(this.tick, POLL_AGE_MS);
    } else if (this.ticker !== undefined) {
      clearInterval(this.ticker);
      this.ticker = undefined;
    }
  }

  private updateRequest(): void {
    if (this.inFrame) return;
    const { clock, timers } = this.transaction;
    if (this.frameUsers + timers.running.length + this.frameEnds.length > 0) {
      this.handle ??= clock.requestFrame(this.runFrame);
    } else {
      if (this.handle !== undefined) clock.cancelFrame(this.handle);
      this.handle = undefined;
      this.frameAt = Infinity;
      this.updateTicker();
    }
  }

  readonly runFrame = (timestamp: number): void => {
    const { frameEnds } = this;
    this.handle = undefined;
    this.frameTimestamp = timestamp;
    this.frameCount++;
    this.inFrame = true;
    this.transaction.isBuilding = false;
    try {
      this.tick();
      if (this.now - this.frameAt > SLOW_FRAME_MS) this.slowUntil = this.now + SLOW_SPELL_MS;
      this.frameAt = this.now;
      this.frames.notify();
      // A callback that asks again waits for the next frame.
      for (let due = frameEnds.length; due > 0; due--) frameEnds.shift()?.();
    } finally {
      this.inFrame = false;
      this.updateRequest();
    }
  };
}
