import { remove } from '../../support/lists.js';

/** What timers need to know of the signal whose report is being routed. */
export interface Reporter {
  readonly unit: { readonly kind: string };
  readonly isLevel: boolean;
}

/** A reusable timer. It runs at `at` on the input's own timeline, in order with the events. */
export interface Timer {
  at: number;
  /** The unit whose next report could stop the timer. */
  readonly awaitedUnit?: Reporter['unit'] | undefined;
  /** No queued event could stop the timer, so it runs on time even after a stall. */
  readonly ignoresStalls?: boolean;
  run(): void;
}

interface Present {
  time: number;
  readonly heardUntil: number;
  readonly isStalled: boolean;
  readonly isPolling: boolean;
}

/**
 * Whether a report proves that all earlier input for a timer has arrived. One unit's reports arrive
 * in order, as do key and button events. A poll or a coalesced move can overtake queued events.
 */
const isUpToDate = ({ awaitedUnit: unit }: Timer, reporter: Reporter, { isPolling }: Present) =>
  unit === reporter.unit ||
  (!isPolling && (!unit || (reporter.isLevel && unit.kind !== 'gamepad')));

export class Timers {
  readonly running: Timer[] = [];
  /** The scheduler sets this, so that it can request frames while any timer runs. */
  onChange = (): void => {};

  start(timer: Timer): void {
    if (!this.running.includes(timer)) this.running.push(timer);
    this.onChange();
  }

  stop(timer: Timer): void {
    if (!this.running.length) return;
    remove(this.running, timer);
    this.onChange();
  }

  /**
   * Runs the due timers, earliest first, with `present.time` set to each timer's own time. After a
   * stall, a timer whose input may still be queued keeps waiting.
   */
  runDue(present: Present, reporter: Reporter | undefined): void {
    const { running } = this;
    const { time } = present;
    const safeUntil = present.isStalled ? present.heardUntil : time;
    while (running.length) {
      let first: Timer | undefined;
      for (let i = 0; i < running.length; i++) {
        const timer = running[i]!;
        if (timer.at > time || (first && first.at <= timer.at)) continue;
        const isSafe = timer.at <= safeUntil || timer.ignoresStalls;
        if (isSafe || (reporter && isUpToDate(timer, reporter, present))) first = timer;
      }
      if (!first) break;
      remove(running, first);
      present.time = first.at;
      first.run();
      present.time = time;
      this.onChange();
    }
  }
}
