import { DEV } from '../../support/dev.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Scope } from '../errors/scope.js';
import type { Clock } from './clock.js';
import { Timers, type Reporter } from './timers.js';

/**
 * A gap between the browser's tasks that is longer than this is a stall. A 30 Hz frame is shorter.
 */
export const STALL_MS = 40;

/**
 * If handlers cause more changes than this in one flush, they are taken to be in an endless loop.
 */
const LOOP_LIMIT = 1000;

/**
 * Batches changes, holds the time at which they happen, and defers the game's callbacks until
 * after.
 */
export class Transaction {
  /** The time of the current change. It is a field, since V8 boxes a fractional argument. */
  time = 0;
  /** All input from before this time has been routed. The scheduler moves it on. */
  heardUntil = 0;
  isPolling = false;
  /** Counts the changes of actions, to order those whose times are equal. */
  changes = 0;
  /** Counts the writes to facts. Cached links are valid while this stays the same. */
  version = 0;
  /**
   * A React commit is under way, so rerouting waits until all of its maps and layers are in place.
   */
  isBuilding = false;
  /**
   * Above 0 while a game's callback runs in the middle of routing. Its requests are then deferred.
   */
  callbackDepth = 0;
  readonly timers = new Timers();
  /** These functions reroute held controls after a fact has changed. */
  readonly settlers: (() => void)[] = [];

  private isSettled = true;
  private willFinish = false;
  private depth = 0;
  /** The calls that wait for routing to end, stored flat as callback, argument and scope. */
  private readonly outbox: unknown[] = [];
  private outboxSize = 0;
  /** The changes and reports that the calls in the outbox have made so far. */
  private loopCount = 0;

  constructor(
    readonly clock: Clock,
    private readonly errors: ErrorReporter,
  ) {}

  /** The page has been busy, so a release may be waiting in the browser's queue or in a pad. */
  get isStalled(): boolean {
    return this.time - this.heardUntil > STALL_MS && !this.clock.isManual;
  }

  /** Runs `work` as one batch, then reroutes and calls the deferred handlers. */
  run(work?: () => void): void {
    if (this.callbackDepth) return work && this.postpone(work);
    const isOutermost = !this.depth;
    if (isOutermost) this.time = this.clock.now();
    this.begin();
    try {
      if (isOutermost) this.runTimers();
      work?.();
    } finally {
      this.end();
    }
  }

  /** Defers a change that a game's callback asked for in the middle of routing. */
  postpone(work: () => void): void {
    this.defer(() => (this.guardLoop(), work()));
  }

  /** Throws to break an endless loop. Call this before a change that the game may have caused. */
  guardLoop(): void {
    if (!this.outboxSize || ++this.loopCount <= LOOP_LIMIT) return;
    throw new RangeError(
      DEV
        ? 'A handler or callback keeps causing the input that calls it. Make it do so only once.'
        : 'input loop',
    );
  }

  /** `begin` and `end` batch changes as `run` does, but need no closure. */
  begin(): void {
    this.depth++;
  }

  end(): void {
    if (this.depth === 1) {
      this.settle();
      if (this.outboxSize) this.flush();
    }
    this.depth--;
  }

  runTimers(reporter?: Reporter): void {
    // The loop is in another function, so that V8 inlines this check.
    if (this.timers.running.length) this.timers.runDue(this, reporter);
  }

  /** Queues a call to the game's code until routing is over. */
  defer<Argument>(
    callback: (argument: Argument) => unknown,
    argument?: Argument,
    scope?: Scope,
  ): void {
    const { outbox } = this;
    outbox[this.outboxSize++] = callback;
    outbox[this.outboxSize++] = argument;
    outbox[this.outboxSize++] = scope;
    if (!this.depth && !this.isBuilding) this.run();
  }

  /** Reports an error from a game's callback once routing is over. */
  reportLater(error: unknown, scope: Scope | undefined): void {
    this.defer(() => this.errors.report(error, scope));
  }

  /** Batches the changes that follow, until `finishBuilding` or else the next microtask. */
  startBuilding(): void {
    this.isBuilding = true;
    this.finishSoon();
  }

  finishBuilding(): void {
    this.isBuilding = false;
    this.run();
  }

  /** Only `Fact` and `FactSet` call this. */
  noteFact(): void {
    this.version++;
    this.isSettled = false;
    if (!this.depth) this.finishSoon();
  }

  settle(): void {
    if (!this.isSettled && !this.isBuilding) this.runSettlers();
  }

  private runSettlers(): void {
    while (!this.isSettled) {
      this.isSettled = true;
      for (const settler of this.settlers) settler();
    }
  }

  private finishSoon(): void {
    if (this.willFinish) return;
    this.willFinish = true;
    queueMicrotask(() => {
      this.willFinish = false;
      this.finishBuilding();
    });
  }

  private flush(): void {
    const { outbox, errors } = this;
    for (let i = 0; i < this.outboxSize; i += 3) {
      const callback = outbox[i] as (argument: unknown) => unknown;
      const argument = outbox[i + 1];
      const scope = outbox[i + 2] as Scope | undefined;
      outbox[i] = outbox[i + 1] = outbox[i + 2] = undefined;
      try {
        const result = callback(argument);
        if (result instanceof Promise) this.watch(result, scope);
      } catch (error) {
        errors.report(error, scope);
      }
      this.settle();
    }
    this.outboxSize = this.loopCount = 0;
  }

  private watch(promise: Promise<unknown>, scope: Scope | undefined): void {
    promise.catch((error: unknown) => this.errors.report(error, scope));
  }
}
