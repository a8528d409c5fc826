import type { LoopPosition } from '../../reading/reader.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Scope } from '../errors/scope.js';
import type { Scheduler } from './scheduler.js';
import type { Transaction } from './transaction.js';

/** What a loop's step is told. The object is reused, so copy what you keep. */
export interface LoopStep {
  /** Seconds since the previous step: exactly `1 / hz` at a fixed rate, otherwise at most 0.25. */
  readonly dt: number;
  /** Milliseconds on the `performance.now()` clock. At a fixed rate, the end of this step's slice. */
  readonly time: number;
  /** The number of steps before this one. */
  readonly tick: number;
}

/** What a loop's `onFrame` is told. The object is reused. */
export interface LoopFrame {
  /** How far the present is between the last step and the next, from 0 to 1, for interpolation. */
  readonly alpha: number;
}

/** The options of `useGameLoop`. */
export interface GameLoopOptions {
  /** Steps a second. Defaults to one step for each animation frame. */
  readonly hz?: number | undefined;
  /** Stops the loop. What its readers gather meanwhile is dropped. Defaults to `false`. */
  readonly paused?: boolean | undefined;
  /** Runs once for each animation frame, after the steps. Draw here. */
  readonly onFrame?: ((frame: LoopFrame) => void) | undefined;
}

interface LoopHost {
  readonly errors: ErrorReporter;
  readonly transaction: Transaction;
  readonly scheduler: Scheduler;
  readonly scopeChanges: Observers;
}

/** Time beyond this is skipped, so that a stall cannot snowball. */
const MAX_LAG_MS = 250;
const MIN_CATCH_UP_STEPS = 5;
/** Keeps rounding from moving a step that is due exactly now into the next frame. */
const EPSILON_MS = 1e-6;

export class GameLoop implements LoopPosition {
  isFixed = false;
  sliceEnd = 0;
  resumedAt = 0;
  resumedAfterChange = -1;
  failed = false;

  private step: (step: LoopStep) => unknown = () => {};
  private options: GameLoopOptions = {};
  private readonly stepInfo = { dt: 0, time: 0, tick: 0 };
  private readonly frameInfo = { alpha: 1 };
  private stopFrames: (() => void) | undefined;
  private stopWatching: (() => void) | undefined;
  private wasPaused = false;

  constructor(
    private readonly host: LoopHost,
    private readonly scope?: Scope,
  ) {}

  /** The loop has started, but is paused or has thrown. */
  get isHalted(): boolean {
    return !!this.stopWatching && !this.stopFrames;
  }

  configure(step: (step: LoopStep) => void, options: GameLoopOptions): void {
    this.step = step;
    this.options = options;
  }

  start(): void {
    this.stopWatching = this.host.scopeChanges.add(this.refresh);
    this.refresh();
  }

  stop(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
    this.refresh();
  }

  /** Starts or stops the frames, to match the options and the scope. */
  readonly refresh = (): void => {
    const { scheduler, transaction } = this.host;
    const interrupted = this.scope?.interrupted;
    // The end of an interruption is a recovery, which lets a loop that threw run again.
    if (interrupted) this.failed = false;
    if (!this.stopWatching || this.options.paused || this.failed || interrupted) {
      this.stopFrames?.();
      this.stopFrames = undefined;
      this.wasPaused = true;
    } else if (!this.stopFrames) {
      this.sliceEnd = this.resumedAt = transaction.clock.now();
      if (this.wasPaused) this.resumedAfterChange = transaction.changes;
      this.stopFrames = scheduler.everyFrame(this.runFrame);
    }
  };

  private readonly runFrame = (): void => {
    const { scheduler } = this.host;
    scheduler.setLoop(this);
    try {
      if (this.options.hz) this.runFixedSteps();
      else this.runFreeStep();
      this.isFixed = false;
      if (this.stopFrames) this.watch(this.options.onFrame?.(this.frameInfo));
    } catch (error) {
      this.fail(error);
    } finally {
      this.isFixed = false;
      scheduler.setLoop(undefined);
    }
  };

  private readonly fail = (error: unknown): void => {
    this.failed = true;
    this.refresh();
    this.host.errors.report(error, this.scope);
  };

  /** An async step fails by rejecting. */
  private watch(result: unknown): void {
    if (result instanceof Promise) result.catch(this.fail);
  }

  private runFreeStep(): void {
    const { stepInfo } = this;
    // The frame's timestamp is on the display's beat, so it gives a steadier dt than the clock.
    const time = Math.max(this.host.scheduler.frameTimestamp, this.sliceEnd);
    stepInfo.dt = Math.min(time - this.sliceEnd, MAX_LAG_MS) / 1000;
    stepInfo.time = this.sliceEnd = time;
    this.frameInfo.alpha = 1;
    this.watch(this.step(stepInfo));
    stepInfo.tick++;
  }

  private runFixedSteps(): void {
    const { stepInfo } = this;
    const { now } = this.host.scheduler;
    const hz = this.options.hz!;
    const slice = 1000 / hz;
    this.isFixed = true;
    this.sliceEnd = Math.max(this.sliceEnd, now - Math.max(MAX_LAG_MS, MIN_CATCH_UP_STEPS * slice));
    while (this.stopFrames && this.sliceEnd + slice <= now + EPSILON_MS) {
      stepInfo.dt = 1 / hz;
      stepInfo.time = this.sliceEnd += slice;
      this.watch(this.step(stepInfo));
      stepInfo.tick++;
    }
    this.frameInfo.alpha = Math.max(0, Math.min(1, (now - this.sliceEnd) / slice));
  }
}
