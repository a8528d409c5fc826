import type { Signal } from '../signals/signal.js';
import { heldSidesOf } from '../signals/unit.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import type { Timer } from '../time/scheduler.js';
import { Observers } from '../../support/observers.js';
import type { Link } from './source.js';

/** The press of one side, until its time is up. */
interface Wait extends Timer {
  readonly signal: Signal;
  readonly side: number;
}

/** Holds back a press that may yet become part of a chord with `within`. */
export class SimultaneousChords {
  /** Oldest first. */
  readonly waits: Wait[] = [];
  readonly waitEnds: Observers;

  constructor(private readonly engine: Engine) {
    this.waitEnds = new Observers(engine.errors.report);
  }

  /** Makes each side that was just pressed wait, if such a chord can see it. */
  delay(signal: Signal): void {
    this.engine.routes.linksOf(signal);
    if (!signal.hasSimultaneousChords) return;
    for (let side = 1; side <= signal.pressed; side <<= 1)
      if (signal.pressed & side) this.delaySide(signal, side);
  }

  stopWaiting(signal: Signal, sides: number): void {
    if (!(signal.waiting & sides)) return;
    signal.waiting &= ~sides;
    for (const wait of this.waits.filter((each) => each.signal === signal && each.side & sides)) {
      remove(this.waits, wait);
      this.engine.scheduler.stopTimer(wait);
    }
    this.waitEnds.notify();
  }

  /** A completed chord takes the presses that were waiting for it. */
  complete(link: Link): void {
    const { routes } = this.engine;
    const { others, sides: own } = link.source;
    this.stopWaiting(link.signal, own);
    for (let i = 0; i < others.length; i++) {
      const part = routes.findChordPart(link, i);
      const sides = part ? part.waiting & heldSidesOf(part, others[i]!) : 0;
      if (!sides) continue;
      this.stopWaiting(part!, sides);
      for (const other of routes.linksOf(part!))
        if (!(other.isOn && other.source.isOrdered)) other.yielded |= sides;
    }
  }

  private delaySide(signal: Signal, side: number): void {
    const { routes, scheduler, router } = this.engine;
    let longest = 0;
    for (const link of signal.links) {
      const { action, isOrdered, sides } = link.source;
      const { within, timeScale = 1 } = action.definition.options;
      if (within && isOrdered && sides & side && !link.isPassive && routes.sees(link, signal, side))
        longest = Math.max(longest, within * timeScale);
    }
    if (!longest) return;
    // A second press at the very end of the window still counts.
    const at = signal.time + longest + 1e-6;
    const wait = { at, signal, side, run: () => router.deliverLate(signal, side) };
    signal.waiting |= side;
    this.waits.push(wait);
    scheduler.startTimer(wait);
  }
}
