import type { Engine } from '../../core/manager/engine.js';
import type { Scope } from '../../core/runtime/errors/scope.js';
import { Observers } from '../../core/support/observers.js';

export interface ShellScreens {
  readonly isPaused: boolean;
  /** The controls screen is open, for this player or for the only one. */
  readonly controls?: { readonly player: number | undefined } | undefined;
}

export interface PauseCallbacks {
  /** The game has paused. Stop your own loops, timers and sound here. */
  readonly onPause?: (() => void) | undefined;
  /** The pause is over. */
  readonly onResume?: (() => void) | undefined;
}

/** Which of a shell's screens are open. It changes at once, so a loop takes no step after a pause. */
export class ShellState {
  readonly initial: ShellScreens = { isPaused: false };
  readonly starts = new Observers();
  private isInPlay = false;
  private screens = this.initial;
  private readonly changes = new Observers();

  constructor(
    private readonly engine: Engine,
    private readonly callbacks: { readonly current: PauseCallbacks },
  ) {}

  readonly getState = (): ShellScreens => this.screens;
  readonly subscribe = this.changes.add;

  readonly pause = (): void => this.set({ ...this.screens, isPaused: true });
  readonly resume = (): void => this.set(this.initial);
  readonly closeControls = (): void => this.set({ isPaused: this.screens.isPaused });

  readonly pauseInPlay = (): void => {
    if (this.isInPlay) this.pause();
  };

  /** A game may switch its maps off because it is paused, so a pause ends only if the game `isOver`. */
  setInPlay(isInPlay: boolean, isOver: boolean): void {
    if (this.isInPlay && isOver) this.resume();
    if (!this.isInPlay && isInPlay && this.engine.page.isAway) this.pause();
    this.isInPlay = isInPlay;
  }

  openControls(player: number | undefined): void {
    this.set({ isPaused: this.screens.isPaused || this.isInPlay, controls: { player } });
  }

  /** A scope that is also interrupted while the game is paused. */
  readonly pausable = (scope: Scope | undefined): Scope => {
    const { getState } = this;
    return {
      get interrupted() {
        return getState().isPaused || !!scope?.interrupted;
      },
      capture: (thrown) => !!scope?.capture(thrown),
    };
  };

  private set(screens: ShellScreens): void {
    const { engine } = this;
    const isNews = screens.isPaused !== this.screens.isPaused;
    this.screens = screens;
    this.changes.notify();
    if (!isNews) return;
    // A provider inside the shell has a manager of its own, whose loops must pause too.
    for (const { transaction, scopeChanges } of new Set([engine, ...engine.peers]))
      transaction.run(scopeChanges.notify);
    this.callbacks.current[screens.isPaused ? 'onPause' : 'onResume']?.();
  }
}
