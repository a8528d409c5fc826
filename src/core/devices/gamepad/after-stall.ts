import { STALL_MS } from '../../runtime/time/transaction.js';
import type { ControlSender, UnitSender } from '../contract/sender.js';

/** In a shorter stall, a release that is taken too late is no worse than one taken too early. */
export const LONG_STALL_MS = 100;
/** A control with less than this share of its push left was let go, or turned another way. */
const KEPT_SHARE = 0.375;

/**
 * Sends what a pad did during a stall. A release counts from the start of the stall, so that a tap
 * cannot become a hold, unless the pad's timestamp can only be that release's. A timestamp tells
 * of the pad's last change alone, and Firefox stamps that when the stall is over.
 */
export function sendAfterStall(
  changed: readonly ControlSender[],
  sender: UnitSender,
  stalledAt: number,
  now: number,
): void {
  const { time } = sender;
  for (const control of changed) {
    const { signal } = control;
    const { x, y } = control.report;
    const isLetGo = x * signal.x + y * signal.y < KEPT_SHARE * (signal.x ** 2 + signal.y ** 2);
    const isDated = changed.length === 1 && !x && !y && now - time > STALL_MS;
    if (!isLetGo || isDated) continue;
    sender.time = Math.max(stalledAt, signal.time);
    control.set(0);
    control.report.x = x;
    control.report.y = y;
  }
  sender.time = time;
  for (const control of changed) control.sendIfChanged();
}
