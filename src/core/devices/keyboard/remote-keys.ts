import type { Timer } from '../../runtime/time/timers.js';
import type { DeviceServices } from '../contract/services.js';
import type { ControlSender, UnitSender } from '../contract/sender.js';

/** Longer than a remote waits before it repeats. */
const KEY_UP_WAIT_MS = 700;

/**
 * Keys with no `code`, of which only some get a key-up. A remote's are held, until one is seen to
 * get none. Then they are taps, until one does.
 */
export class RemoteKeys implements Timer {
  at = 0;
  private sendsKeyUps: boolean | undefined;
  private awaitingKeyUp: ControlSender | undefined;

  constructor(
    private readonly keyboard: UnitSender,
    private readonly services: DeviceServices,
  ) {}

  /** Returns whether the key may stay down. */
  keyDown(key: ControlSender, isRepeat: boolean): boolean {
    if (!isRepeat) this.run();
    if (!/^(Arrow|Enter|Escape)/.test(key.signal.control) || this.sendsKeyUps === false)
      return false;
    if (!this.sendsKeyUps) {
      this.awaitingKeyUp = key;
      this.at = this.keyboard.time + KEY_UP_WAIT_MS;
      this.services.transaction.timers.start(this);
    }
    return true;
  }

  keyUp(): void {
    this.sendsKeyUps = true;
    this.awaitingKeyUp = undefined;
    this.services.transaction.timers.stop(this);
  }

  /** The key got no key-up. */
  run(): void {
    const { awaitingKeyUp: key, keyboard } = this;
    const { time } = keyboard;
    this.awaitingKeyUp = undefined;
    if (!key?.signal.down) return;
    this.sendsKeyUps = false;
    keyboard.time = Math.min(this.at, this.services.transaction.clock.now());
    key.set(0);
    keyboard.time = time;
  }
}
