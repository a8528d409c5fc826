import type { Signal } from '../devices/signal.js';
import type { Engine } from '../engine.js';
import type { Timer } from '../loop/scheduler.js';
import { onePer } from '../one-per.js';
import type { Link } from './source.js';

/** Holds back a press that may yet become part of a chord with `within`. */
export class SimultaneousChords {
  private readonly timerOf = onePer((signal: Signal): Timer => ({
    at: 0,
    run: () => this.engine.router.deliverLate(signal),
  }));

  constructor(private readonly engine: Engine) {}

  /** Makes a fresh press wait, if such a chord can see it. */
  delay(signal: Signal): void {
    const { routes, scheduler } = this.engine;
    const links = routes.linksOf(signal);
    let longest = 0;
    for (let i = 0; signal.hasSimultaneousChords && i < links.length; i++) {
      const link = links[i]!;
      const { action, isOrdered, sides } = link.source;
      const { within, timeScale = 1 } = action.definition.options;
      if (!within || !isOrdered || !(signal.pressed & sides) || action.activation.isPassive)
        continue;
      if (routes.sees(link, signal, sides)) longest = Math.max(longest, within * timeScale);
    }
    if (!longest) return;
    const timer = this.timerOf(signal);
    // A second press at the very end of the window still counts.
    timer.at = signal.time + longest + 1e-6;
    signal.isWaiting = true;
    scheduler.startTimer(timer);
  }

  stopWaiting(signal: Signal): void {
    if (!signal.isWaiting) return;
    signal.isWaiting = false;
    this.engine.scheduler.stopTimer(this.timerOf(signal));
  }

  /** A completed chord takes the presses that were waiting for it. */
  complete(link: Link): void {
    const { routes } = this.engine;
    this.stopWaiting(link.signal);
    for (let i = 0; i < link.source.others.length; i++) {
      const part = routes.findChordPart(link, i);
      if (!part?.isWaiting) continue;
      this.stopWaiting(part);
      const links = routes.linksOf(part);
      for (let j = 0; j < links.length; j++) links[j]!.hasYielded = !links[j]!.isOn;
    }
  }
}
