import type { Timer } from '../../runtime/time/scheduler.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';

/** Longer than a remote waits before it repeats. */
const KEY_UP_WAIT_MS = 700;

/**
 * Keys with no `code`, of which only some get a key-up. A remote's are held, until one is seen to
 * get none. Then they are taps, until one does.
 */
export class RemoteKeys implements Timer {
  at = 0;
  private sendsKeyUps: boolean | undefined;
  private onTrial: Signal | undefined;

  constructor(private readonly keyboard: Unit) {}

  /** Returns whether the key may stay down. */
  keyDown(signal: Signal, isRepeat: boolean): boolean {
    if (!isRepeat) this.run();
    if (!/^(Arrow|Enter|Escape)/.test(signal.control) || this.sendsKeyUps === false) return false;
    if (!this.sendsKeyUps) {
      this.onTrial = signal;
      this.at = this.keyboard.time + KEY_UP_WAIT_MS;
      this.keyboard.engine.scheduler.startTimer(this);
    }
    return true;
  }

  keyUp(): void {
    this.sendsKeyUps = true;
    this.onTrial = undefined;
    this.keyboard.engine.scheduler.stopTimer(this);
  }

  /** The key on trial got no key-up. */
  run(): void {
    const { onTrial, keyboard } = this;
    this.onTrial = undefined;
    if (!onTrial?.down) return;
    this.sendsKeyUps = false;
    keyboard.time = Math.min(this.at, keyboard.engine.scheduler.clock.now());
    onTrial.set(0);
  }
}
