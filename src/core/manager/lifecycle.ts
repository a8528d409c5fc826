import type { Needs } from '../features/parts.js';
import { Cleanups, once } from '../support/cleanups.js';
import { DEV } from '../support/dev.js';
import { getWindow } from '../support/globals.js';

/** Starts and stops the page and the devices, and moves them when the target changes. */
export class Lifecycle {
  wasStarted?: boolean;
  private users = 0;
  /** `null` while the devices are stopped, and `undefined` where there is no window. */
  listeningTo: HTMLElement | Window | null | undefined = null;
  private stopListening: (() => void) | undefined;
  private readonly companions: (() => () => void)[] = [];
  private readonly cleanups = new Cleanups();

  constructor(
    private readonly parts: Needs<'transaction' | 'router' | 'page' | 'devices'>,
    /** Called when the devices start. It returns what to call when they stop. */
    private readonly whileListening: () => () => void,
  ) {}

  /** Counted: the devices run until each user has stopped. */
  start(): () => void {
    if (DEV) this.wasStarted = true;
    if (!this.users++) this.open();
    this.followTarget();
    return once(() => {
      if (!--this.users) this.cleanups.run();
      this.followTarget();
    });
  }

  /** Unlike the devices, these run even while the target's element is not there. */
  whileStarted(start: () => () => void): void {
    this.companions.push(start);
    if (this.users) this.cleanups.add(start());
  }

  /** Moves the devices to the current target, which may have changed. `anew` restarts them if it has not. */
  followTarget(anew?: boolean): void {
    const { transaction, router, page, devices } = this.parts;
    const given = this.users ? page.target?.resolve() : null;
    const target = given === undefined ? getWindow() : given;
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
      this.stopListening = this.whileListening();
      page.start(target);
      devices.start();
    });
  }

  private open(): void {
    const { target } = this.parts.page;
    const view = getWindow();
    for (const start of this.companions) this.cleanups.add(start());
    if (view && target) this.cleanups.add(target.watch(view, () => this.followTarget()));
  }
}
