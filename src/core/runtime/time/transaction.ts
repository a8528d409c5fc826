import { once } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Scope } from '../errors/scope.js';
import type { Clock } from './clock.js';
import { Timers, type Reporter } from './timers.js';

/** A wait for the browser that is longer than this is a stall. A frame at 30 Hz is not. */
export const STALL_MS = 40;

/** More than this in one go, and the game's code is answering its own input without end. */
const MAX_ECHOES = 1000;

/** Owns the present: its time, the changes that are made as one, and the calls that wait for them. */
export class Transaction {
  /** When the change that is being made happened. A field, since V8 boxes a fractional argument. */
  time = 0;
  /** All input from before this time has been routed. The scheduler moves it on. */
  heardUntil = 0;
  isPolling = false;
  /** Counts the changes of actions, whose times can tie. */
  changes = 0;
  /** Counts the changes of facts. What is cached from them holds while this stays the same. */
  version = 0;
  /** A React commit is under way, and nothing may settle on its half-built scene. */
  isBuilding = false;
  /** How many of the game's functions are running in the middle of routing. What they ask for waits. */
  callbacks = 0;
  readonly timers = new Timers();
  /** Bring the actions in line with the facts, after any has changed. */
  readonly settlers: (() => void)[] = [];

  private isSettled = true;
  private willFinish = false;
  private depth = 0;
  /** Calls that wait for routing to end, flat as callback, argument and scope. */
  private readonly outbox: unknown[] = [];
  private outboxSize = 0;
  /** The changes and reports that the calls in the outbox have made so far. */
  private echoes = 0;

  constructor(
    readonly clock: Clock,
    private readonly errors: ErrorReporter,
  ) {}

  /** The page has been busy, so a release may be waiting in the browser's queue or in a pad. */
  get isStalled(): boolean {
    return this.time - this.heardUntil > STALL_MS && !this.clock.isManual;
  }

  /** Makes changes as one, then settles and calls the handlers. With no work, it does only that. */
  run(work?: () => void): void {
    if (this.callbacks) return work && this.postpone(work);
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

  /** Makes a change now, and returns a function that undoes it once. */
  runUndoable(apply: () => () => void): () => void {
    let undo: (() => void) | undefined;
    let isUndone = false;
    this.run(() => (undo = isUndone ? undefined : apply()));
    return once(() => {
      isUndone = true;
      if (this.callbacks) this.defer(() => undo?.());
      else this.run(undo);
    });
  }

  /** Makes a change that one of the `callbacks` has asked for, once routing is over. */
  postpone(work: () => void): void {
    this.defer(() => (this.countEcho(), work()));
  }

  /** Call it before a change that the game's code may have caused. It throws to break an endless loop. */
  countEcho(): void {
    if (!this.outboxSize || ++this.echoes <= MAX_ECHOES) return;
    throw new RangeError(
      DEV
        ? 'A handler or callback keeps causing the input that calls it. Make it do so only once.'
        : 'input loop',
    );
  }

  /** With `end`, the form of `run` that makes no closure. */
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
    // Apart from the loop, so that V8 inlines the usual case.
    if (this.timers.running.length) this.timers.runDue(this, reporter);
  }

  /** The game's code never runs in the middle of routing. It waits here until the changes are made. */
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

  /** For an error from the game's code that had to run in the middle of routing. */
  reportLater(error: unknown, scope: Scope | undefined): void {
    this.defer(() => this.errors.report(error, scope));
  }

  /** Makes the changes that follow one, up to `finishBuilding` or else the end of this task. */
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
    this.outboxSize = this.echoes = 0;
  }

  private watch(promise: Promise<unknown>, scope: Scope | undefined): void {
    promise.catch((error: unknown) => this.errors.report(error, scope));
  }
}
