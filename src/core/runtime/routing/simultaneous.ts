import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Report } from '../signals/report.js';
import type { Timer } from '../time/timers.js';
import type { Transaction } from '../time/transaction.js';
import type { Route } from './route.js';
import type { Routes } from './routes.js';
import type { Link } from './source.js';

/** A timer that delays the press of one side of a control. */
interface Wait extends Timer {
  readonly route: Route;
  readonly side: number;
}

/** Holds back a press that may yet become part of a chord with `within`. */
export class SimultaneousChords {
  /** The delayed presses, oldest first. */
  readonly waits: Wait[] = [];
  readonly waitEnds: Observers;

  constructor(
    private readonly transaction: Transaction,
    private readonly routes: Routes,
    errors: ErrorReporter,
  ) {
    this.waitEnds = errors.createObservers();
  }

  /** Delays each side that was just pressed, if a chord with `within` could use it. */
  delay(route: Route): void {
    const { pressed } = route.signal;
    for (let side = 1; side <= pressed; side <<= 1) if (pressed & side) this.delaySide(route, side);
  }

  /** Records which of a link's won sides are delayed. Call this after each contest. */
  update(route: Route, link: Link, pressed: number): void {
    const { action, isOrdered } = link.source;
    link.delayedSides &= route.signal.down & ~link.chordSides;
    // A press goes to the actions that could hear it when it was made, even if one is now hidden.
    if (link.delayedSides & ~link.wonSides) this.handOver(link, link.delayedSides);
    // A chord has nothing to wait for, and a stick that is already moving something does not stop.
    if (!isOrdered && (action.isButton || !link.isOn))
      link.delayedSides |= pressed & route.delayedSides & link.wonSides;
  }

  /** Ends the waits of the sides that a report releases, so that a very short tap still counts. */
  beforeReport(route: Route, report: Report): void {
    const ending = route.delayedSides & ~route.signal.downAfter(report);
    if (report.isCanceled) this.stopWaiting(route, ending);
    else this.deliver(route, ending);
    this.transaction.runTimers(route.signal);
  }

  /** A completed chord takes the presses that were waiting for it. */
  complete(route: Route, link: Link): void {
    const { routes } = this;
    const { others, sides: own } = link.source;
    this.stopWaiting(route, own);
    for (let i = 0; i < others.length; i++) {
      const part = routes.findChordPart(link, i);
      const sides = part ? part.delayedSides & part.signal.heldSidesOf(others[i]!) : 0;
      if (!sides) continue;
      this.stopWaiting(part!, sides);
      for (const other of routes.linksOf(part!))
        if (!(other.isOn && other.source.isOrdered)) other.chordSides |= sides;
    }
  }

  /** Delivers a delayed press to a link, with the time at which the press was made. */
  handOver(link: Link, sides: number): void {
    const { transaction } = this;
    const { time } = transaction;
    link.delayedSides &= ~sides;
    link.heardSides |= sides | (link.wonSides & ~link.delayedSides & ~link.chordSides);
    link.hasPress = true;
    transaction.time = link.signal.pressTimeOf(sides);
    link.source.action.switchLink(link, true, false);
    link.source.action.commit();
    transaction.time = time;
  }

  private deliver(route: Route, sides: number): void {
    this.stopWaiting(route, sides);
    for (const link of this.routes.linksOf(route))
      if (link.delayedSides & sides) this.handOver(link, link.delayedSides & sides);
  }

  private stopWaiting(route: Route, sides: number): void {
    if (!(route.delayedSides & sides)) return;
    route.delayedSides &= ~sides;
    for (const wait of this.waits.filter((each) => each.route === route && each.side & sides)) {
      remove(this.waits, wait);
      this.transaction.timers.stop(wait);
    }
    this.waitEnds.notify();
  }

  private delaySide(route: Route, side: number): void {
    let longest = 0;
    for (const link of route.links) {
      const { action, isOrdered, sides } = link.source;
      const { within, timeScale = 1 } = action.definition.options;
      if (within && isOrdered && sides & side && !link.isPassive && this.routes.sees(link))
        longest = Math.max(longest, within * timeScale);
    }
    if (!longest) return;
    // A second press at the very end of the window still counts.
    const at = route.signal.time + longest + 1e-6;
    const wait = {
      at,
      awaitedUnit: route.signal.unit,
      route,
      side,
      run: () => this.deliver(route, side),
    };
    route.delayedSides |= side;
    this.waits.push(wait);
    this.transaction.timers.start(wait);
  }
}
