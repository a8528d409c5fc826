import type { Timer } from '../../runtime/time/timers.js';
import type { EngineError } from '../../support/engine-error.js';
import { lastOf } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import { toEngineError } from '../../support/to-engine-error.js';
import { errorFeedOf } from '../error-feed/error-feed.js';
import type { Needs } from '../parts.js';
import { boundariesOf, type MountedBoundary } from './boundaries.js';
import { presencesOf } from './presence.js';

type ScopeHost = Needs<'errors' | 'transaction' | 'scopeChanges' | 'peers'>;

/** What a screen is shown for. */
export interface Failure {
  readonly id: number;
  readonly error: EngineError;
  /** A watcher knows of its cause, and ends it. */
  readonly isWatched?: boolean;
  /** A watcher's way on, which ends the interruption if it works. `false` where there is none. */
  readonly resume?: false | (() => void) | undefined;
  /** Exchanges the seats of two identical pads. */
  readonly swap?: (() => void) | undefined;
}

export interface ScopeState {
  readonly crash: Failure | undefined;
  readonly interruptions: readonly Failure[];
  /** The interruption whose screen is up: the latest, of those that are not waiting to be seen. */
  readonly shown?: Failure | undefined;
  /** Changes for each remount. */
  readonly mounts: number;
  /** The retries that have failed in a row. */
  readonly retries: number;
  /** A retry is waiting out its delay. */
  readonly isRetrying: boolean;
}

export interface CatchInfo {
  readonly componentStack?: string | null | undefined;
}

export interface ScopeOptions {
  readonly onError?: ((error: EngineError, info: CatchInfo) => unknown) | undefined;
  readonly onResume?: ((error: EngineError) => unknown) | undefined;
  readonly onReset?: ((details: { readonly reason: 'retry' }) => unknown) | undefined;
}

/** Failures that lie outside the game and leave its state sound, so it stays mounted. */
const INTERRUPTS =
  /^(webgl-context-lost|webgpu-device-lost|controller-disconnected|audio-suspended|storage-(full|blocked)|offline|permission-denied)$/;
/** A game can go on through any other, until the player can see its screen. */
const cannotWait = ({ error }: Failure) => error.code.endsWith('-lost');
/** A game that has run this long since its retry is no longer in a crash loop. */
const STABLE_MS = 10_000;
const FIRST_DELAY_MS = 1000;
const MAX_DELAY_MS = 8000;

/** The errors on show. A screen that throws its error on is passing it outward, not failing anew. */
const onShow = /* @__PURE__ */ new WeakSet<EngineError>();

/** The state of one error boundary. It is inert until it is mounted, so React can make it in render. */
export class BoundaryScope implements MountedBoundary, Timer {
  state: ScopeState = {
    crash: undefined,
    interruptions: [],
    mounts: 0,
    retries: 0,
    isRetrying: false,
  };
  at = 0;
  isMounted = false;
  private options: ScopeOptions = {};
  private readonly changes: Observers;
  private failures = 0;
  private isPaused = false;
  private retriedAt = 0;

  constructor(
    readonly host: ScopeHost,
    readonly parent: BoundaryScope | undefined,
  ) {
    this.changes = host.errors.createObservers();
  }

  /** The player is in a headset or the like, and would be paused under a screen that they cannot see. */
  get isUnseen(): boolean {
    return presencesOf(this.host.peers).size > 0;
  }

  get interrupted(): boolean {
    return this.isPaused || !!this.state.crash || !!this.state.shown || !!this.parent?.interrupted;
  }

  /** What pauses the game here: its own latest interruption, or else an outer boundary's. */
  get interruption(): EngineError | undefined {
    return this.state.shown?.error ?? this.parent?.interruption;
  }

  readonly initial = this.state;
  readonly getState = (): ScopeState => this.state;
  readonly subscribe = (listener: () => void): (() => void) => this.changes.add(listener);

  setOptions(options: ScopeOptions): void {
    this.options = options;
  }

  mount(): () => void {
    this.isMounted = true;
    boundariesOf(this.host).add(this);
    return () => {
      boundariesOf(this.host).delete(this);
      this.isMounted = false;
      this.host.transaction.timers.stop(this);
    };
  }

  capture(thrown: unknown): boolean {
    const error = toEngineError(thrown);
    if (!this.isMounted) return !!this.parent?.capture(error);
    // React logs what it catches in render. Nothing else would log this one.
    if (!this.host.errors.audience?.hasListeners && !this.options.onError) console.error(error);
    if (INTERRUPTS.test(error.code)) this.interrupt(error);
    else this.crash(error);
    return true;
  }

  /** Takes what React caught. The game is unmounted already, so it is a crash whatever its kind. */
  readonly catchFromRender = (thrown: unknown, info: CatchInfo): void => {
    const error = toEngineError(thrown);
    if (!onShow.has(error)) errorFeedOf(this.host).announce(error);
    this.crash(error, info);
  };

  /** The first error stays on the screen, since later ones tend to follow from it. */
  crash(error: EngineError, info: CatchInfo = {}): void {
    if (this.state.crash?.error === error) return;
    if (!this.state.crash) {
      const isStable = this.host.transaction.clock.now() - this.retriedAt > STABLE_MS;
      this.update({
        crash: { id: ++this.failures, error },
        retries: isStable ? 0 : this.state.retries,
      });
    }
    this.call(() => this.options.onError?.(error, info));
  }

  /** Returns what ends it. It replaces what the game threw for the same cause. */
  interrupt(error: EngineError, how?: Pick<Failure, 'isWatched' | 'resume'>): () => void {
    const failure = { id: ++this.failures, error, ...how };
    const isEcho = (other: Failure) => !other.isWatched && other.error.code === error.code;
    const { interruptions } = this.state;
    const others = interruptions.filter((other) => !isEcho(other));
    // The latest is shown, but a watcher knows more than a throw of the same kind.
    const isKnown = !how && others.some((other) => other.error.code === error.code);
    if (!isKnown) this.update({ interruptions: [...others, failure] });
    this.call(() => this.options.onError?.(error, {}));
    return () => this.end((other) => other === failure);
  }

  /** Pauses the game under a screen that is no failure's. Returns what lets it go on. */
  readonly pause = (): (() => void) => {
    const set = (isPaused: boolean) => {
      this.isPaused = isPaused;
      this.refresh();
    };
    set(true);
    return () => set(false);
  };

  refresh(): void {
    this.update({});
  }

  /** Rewords or reorders the interruptions. One that keeps its `id` keeps its screen. */
  revise(interruptions: readonly Failure[]): void {
    if (interruptions.some((failure, index) => failure !== this.state.interruptions[index]))
      this.update({ interruptions });
  }

  /** Ends the interruptions that match. */
  end(matches: (failure: Failure) => boolean): void {
    const { interruptions } = this.state;
    if (!interruptions.some(matches)) return;
    const left = interruptions.filter((failure) => !matches(failure));
    this.update({ interruptions: left });
    const hasResumed = !left.length && !this.state.crash && this.isMounted;
    if (hasResumed) this.call(() => this.options.onResume?.(lastOf(interruptions)!.error));
  }

  /** Remounts the game: at once the first time, then after 1, 2, 4 and at most 8 seconds. */
  retry(): void {
    const { clock, timers } = this.host.transaction;
    const { crash, retries, isRetrying } = this.state;
    if (isRetrying) return;
    if (!crash || !retries) return this.run();
    this.at = clock.now() + Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (retries - 1));
    timers.start(this);
    this.update({ isRetrying: true });
  }

  /** The retry is due. */
  run(): void {
    const { crash, retries } = this.state;
    this.call(() => this.options.onReset?.({ reason: 'retry' }));
    this.remount(crash ? retries + 1 : 0);
  }

  remount(retries = 0): void {
    const { clock, timers } = this.host.transaction;
    const { mounts } = this.state;
    timers.stop(this);
    this.retriedAt = clock.now();
    this.update({
      crash: undefined,
      interruptions: [],
      mounts: mounts + 1,
      retries,
      isRetrying: false,
    });
  }

  /** Runs a callback of the boundary's own, whose failure belongs to the next one out. */
  call(callback: () => unknown): void {
    const report = (thrown: unknown) => this.host.errors.report(thrown, this.parent);
    try {
      const result = callback();
      if (result instanceof Promise) result.catch(report);
    } catch (thrown) {
      report(thrown);
    }
  }

  private update(change: Partial<ScopeState>): void {
    const failuresOf = ({ crash, interruptions }: ScopeState) =>
      crash ? [crash, ...interruptions] : interruptions;
    for (const { error } of failuresOf(this.state)) onShow.delete(error);
    const { crash, interruptions } = { ...this.state, ...change };
    const shown = lastOf(this.isUnseen ? interruptions.filter(cannotWait) : interruptions);
    const isNews = (crash ?? shown) !== (this.state.crash ?? this.state.shown);
    this.state = { ...this.state, ...change, shown };
    for (const { error } of failuresOf(this.state)) onShow.add(error);
    // A provider inside the boundary has a manager of its own, whose loops must pause too.
    for (const { transaction, scopeChanges } of new Set([this.host, ...this.host.peers]))
      transaction.run(scopeChanges.notify);
    this.changes.notify();
    if (isNews && (crash || shown))
      for (const { showPage } of presencesOf(this.host.peers)) this.call(() => showPage?.());
  }
}
