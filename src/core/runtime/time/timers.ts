import { remove } from '../../support/lists.js';

/** A reusable timer. It runs at `at` on the input's own timeline, in order with the events. */
export interface Timer {
  at: number;
  run(): void;
}

export class Timers {
  readonly running: Timer[] = [];
  /** The scheduler's, which asks for frames while any runs. */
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

  /** Runs those that are due by the present, earliest first, with the present set to each one's time. */
  runDue(present: { time: number }): void {
    const { running } = this;
    const { time } = present;
    while (running.length) {
      let first = running[0]!;
      for (let i = 1; i < running.length; i++) if (running[i]!.at < first.at) first = running[i]!;
      if (first.at > time) break;
      remove(running, first);
      present.time = first.at;
      first.run();
      present.time = time;
      this.onChange();
    }
  }
}
