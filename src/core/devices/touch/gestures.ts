import type { Timer } from '../../runtime/time/scheduler.js';
import { settingsOf } from '../../model/profile/settings.js';
import type { Unit } from '../../runtime/signals/unit.js';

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

  constructor(private readonly unit: Unit) {}

  begin({ clientX, clientY }: Contact): void {
    const { engine, time, player } = this.unit;
    this.timeScale = settingsOf(engine, player).timeScale;
    this.isSecondTap =
      time - this.tappedAt <= DOUBLE_TAP_MS * this.timeScale &&
      Math.hypot(clientX - this.startX, clientY - this.startY) <= DOUBLE_TAP_PIXELS;
    this.tappedAt = -Infinity;
    this.startX = clientX;
    this.startY = clientY;
    this.phase = 'still';
    this.at = time + LONG_PRESS_MS * this.timeScale;
    engine.scheduler.startTimer(this);
  }

  move({ clientX, clientY }: Contact): void {
    if (this.phase !== 'still') return;
    if (Math.hypot(clientX - this.startX, clientY - this.startY) <= SLOP_PIXELS) return;
    this.abandon();
    this.phase = 'moving';
    this.movedAt = this.unit.time;
  }

  end({ clientX, clientY }: Contact): void {
    const { unit } = this;
    // A slow frame may not have run the timer yet.
    if (this.phase === 'still' && unit.time >= this.at) this.run();
    const { phase } = this;
    const x = clientX - this.startX;
    const y = clientY - this.startY;
    const longPress = unit.signal('LongPress');
    this.abandon();
    if (longPress.down) longPress.set(0);
    if (phase === 'still') {
      unit.signal('Tap').tap();
      if (this.isSecondTap) unit.signal('DoubleTap').tap();
      else this.tappedAt = unit.time;
    } else if (phase === 'moving' && Math.hypot(x, y) >= SWIPE_PIXELS) {
      if (unit.time - this.movedAt > SWIPE_MS * this.timeScale) return;
      const side = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
      unit.signal(`Swipe${side}`).tap();
    }
  }

  abandon(): void {
    this.phase = 'over';
    this.unit.engine.scheduler.stopTimer(this);
  }

  run(): void {
    const longPress = this.unit.signal('LongPress');
    this.abandon();
    longPress.nextX = 1;
    longPress.time = this.at;
    longPress.send();
  }
}

/**
 * Emits what one finger's move does to a pair. It compares that finger with itself, so a finger
 * that lands or lifts causes no jump.
 */
export function movePair(unit: Unit, from: Contact, to: Contact, other: Contact): void {
  const oldX = from.clientX - other.clientX;
  const oldY = from.clientY - other.clientY;
  const x = to.clientX - other.clientX;
  const y = to.clientY - other.clientY;
  unit.signal('Pan').set((x - oldX) / 2, (y - oldY) / 2);
  const spread = Math.log((x * x + y * y) / (oldX * oldX + oldY * oldY)) / 2;
  // Two fingers on one pixel have neither a distance nor an angle.
  if (!Number.isFinite(spread)) return;
  const turn = Math.atan2(oldX * y - oldY * x, oldX * x + oldY * y);
  if (spread) unit.signal('Pinch').set(spread);
  if (turn) unit.signal('Rotate').set(turn);
}
