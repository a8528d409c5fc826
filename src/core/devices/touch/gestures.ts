import type { Timer } from '../../runtime/time/timers.js';
import type { DeviceServices } from '../contract/services.js';
import type { UnitSender } from '../contract/sender.js';

const SLOP_PIXELS = 10;
const LONG_PRESS_MS = 500;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 40;
const SWIPE_MS = 500;
const SWIPE_PIXELS = 40;

/** A finger in client pixels. */
export interface Contact {
  clientX: number;
  clientY: number;
}

/** Tells what a lone finger does: a tap, a long press or a swipe. It is the long press's timer. */
export class Stroke implements Timer {
  at = 0;
  private phase: 'still' | 'moving' | 'over' = 'over';
  private startX = 0;
  private startY = 0;
  private movedAt = 0;
  private tappedAt = -Infinity;
  private isSecondTap = false;
  private timeScale = 1;

  constructor(
    private readonly sender: UnitSender,
    private readonly services: DeviceServices,
  ) {}

  begin({ clientX, clientY }: Contact): void {
    const { time, unit } = this.sender;
    this.timeScale = this.services.preferences.settingsOf(unit.player).timeScale;
    this.isSecondTap =
      time - this.tappedAt <= DOUBLE_TAP_MS * this.timeScale &&
      Math.hypot(clientX - this.startX, clientY - this.startY) <= DOUBLE_TAP_PIXELS;
    this.tappedAt = -Infinity;
    this.startX = clientX;
    this.startY = clientY;
    this.phase = 'still';
    this.at = time + LONG_PRESS_MS * this.timeScale;
    this.services.transaction.timers.start(this);
  }

  move({ clientX, clientY }: Contact): void {
    if (this.phase !== 'still') return;
    if (Math.hypot(clientX - this.startX, clientY - this.startY) <= SLOP_PIXELS) return;
    this.abandon();
    this.phase = 'moving';
    this.movedAt = this.sender.time;
  }

  end({ clientX, clientY }: Contact): void {
    const { sender } = this;
    // A slow frame may not have run the timer yet.
    if (this.phase === 'still' && sender.time >= this.at) this.run();
    const { phase } = this;
    const x = clientX - this.startX;
    const y = clientY - this.startY;
    const longPress = sender.control('LongPress');
    this.abandon();
    if (longPress.signal.down) longPress.set(0);
    if (phase === 'still') {
      sender.control('Tap').tap();
      if (this.isSecondTap) sender.control('DoubleTap').tap();
      else this.tappedAt = sender.time;
    } else if (phase === 'moving' && Math.hypot(x, y) >= SWIPE_PIXELS) {
      if (sender.time - this.movedAt > SWIPE_MS * this.timeScale) return;
      const side = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
      sender.control(`Swipe${side}`).tap();
    }
  }

  abandon(): void {
    this.phase = 'over';
    this.services.transaction.timers.stop(this);
  }

  run(): void {
    const { sender } = this;
    const { time } = sender;
    this.abandon();
    sender.time = this.at;
    sender.control('LongPress').set(1);
    sender.time = time;
  }
}

/**
 * Emits what one finger's move does to a pair. It compares that finger with itself, so a finger
 * that lands or lifts causes no jump.
 */
export function movePair(sender: UnitSender, from: Contact, to: Contact, other: Contact): void {
  const oldX = from.clientX - other.clientX;
  const oldY = from.clientY - other.clientY;
  const x = to.clientX - other.clientX;
  const y = to.clientY - other.clientY;
  sender.control('Pan').set((x - oldX) / 2, (y - oldY) / 2);
  const spread = Math.log((x * x + y * y) / (oldX * oldX + oldY * oldY)) / 2;
  // Two fingers on one pixel have neither a distance nor an angle.
  if (!Number.isFinite(spread)) return;
  const turn = Math.atan2(oldX * y - oldY * x, oldX * x + oldY * y);
  if (spread) sender.control('Pinch').set(spread);
  if (turn) sender.control('Rotate').set(turn);
}
