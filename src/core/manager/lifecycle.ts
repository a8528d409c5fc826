import type { Needs } from '../features/parts.js';
import { Cleanups, once } from '../support/cleanups.js';

/** `undefined` in Node and in workers. */
const pageWindow = () => (typeof document === 'undefined' ? undefined : window);

/** Each returns what ends it. */
interface Companions {
  /** Runs even while the target's element is not there. */
  whileStarted(view: Window | undefined): () => void;
  whileListening(): () => void;
}

/** Starts and stops the page and the devices, and moves them when the target changes. */
export class Lifecycle {
  wasStarted = false;
  private users = 0;
  private listeningTo: HTMLElement | Window | null | undefined = null;
  private stopListening: (() => void) | undefined;
  private readonly cleanups = new Cleanups();

  constructor(
    private readonly parts: Needs<'transaction' | 'router' | 'page' | 'devices'>,
    private readonly companions: Companions,
  ) {}

  /** Whether the game has the focus, or before the start, whether it will. */
  get hasFocus(): boolean {
    const { page } = this.parts;
    if (this.listeningTo !== null) return page.hasFocus;
    const given = page.target?.resolve();
    return given !== null && page.wouldHaveFocus(given ?? pageWindow());
  }

  /** Counted: the devices run until each user has stopped. */
  start(): () => void {
    this.wasStarted = true;
    if (!this.users++) this.open();
    this.followTarget();
    return once(() => {
      if (!--this.users) this.cleanups.run();
      this.followTarget();
    });
  }

  /** Moves the devices to the current target, which may have changed. `anew` restarts them if it has not. */
  followTarget(anew?: boolean): void {
    const { transaction, router, page, devices } = this.parts;
    const given = this.users ? page.target?.resolve() : null;
    const target = given === undefined ? pageWindow() : given;
    if (target === this.listeningTo && !anew) return;
    transaction.run(() => {
      if (this.listeningTo !== null) {
        router.cancelAll();
        devices.stop();
        page.stop();
        this.stopListening?.();
      }
      this.listeningTo = target;
      if (target === null) return;
      this.stopListening = this.companions.whileListening();
      page.start(target);
      devices.start();
    });
  }

  private open(): void {
    const { target } = this.parts.page;
    const view = pageWindow();
    this.cleanups.add(this.companions.whileStarted(view));
    if (view && target) this.cleanups.add(target.watch(view, () => this.followTarget()));
  }
}
