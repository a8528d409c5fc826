import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import { RESERVED_FOR_NOBODY, Report } from '../signals/report.js';
import type { Unit } from '../signals/unit.js';
import type { Transaction } from '../time/transaction.js';
import { Contest } from './contest.js';
import type { Recipient } from './recipient.js';
import { NOT_TAKEN, type Filter, type Route, type Routed } from './route.js';
import type { Routes } from './routes.js';
import { SimultaneousChords } from './simultaneous.js';
import type { Link } from './source.js';

/** Carries each report of a control to the actions that get it. It knows nothing of the DOM. */
export class Router {
  /** The modifier keys that are held, as bits. */
  modifiers = 0;
  presses = 0;
  /** Counts the calls of `cancelAll`. */
  cancels = 0;
  /** The observers see each report after it has been routed. */
  readonly observers: Observers<Routed>;
  /**
   * Fires when all input is canceled, so that devices can drop controls whose releases will be
   * lost.
   */
  readonly cancellations: Observers;
  /** Fires after the held controls of one unit, or of all units, have been routed again. */
  readonly reroutes: Observers<Unit | undefined>;
  readonly simultaneous: SimultaneousChords;

  private filters: readonly (readonly [Filter, order: number])[] = [];
  /** The actions to commit. A count marks the end, since V8 frees an emptied array's memory. */
  private readonly touched: (Recipient | undefined)[] = [];
  private touchedCount = 0;
  private readonly contest: Contest;

  constructor(
    private readonly transaction: Transaction,
    private readonly routes: Routes,
    errors: ErrorReporter,
  ) {
    this.observers = errors.createObservers();
    this.cancellations = errors.createObservers();
    this.reroutes = errors.createObservers();
    this.contest = new Contest(routes);
    this.simultaneous = new SimultaneousChords(transaction, routes, errors);
    transaction.settlers.push(() => this.reroute());
  }

  /**
   * Adds a filter, and returns a function that removes it. Filters run by `order`, then oldest
   * first.
   */
  addFilter(filter: Filter, order = 0): () => void {
    this.filters = [...this.filters, [filter, order] as const].sort((a, b) => a[1] - b[1]);
    return () => void (this.filters = this.filters.filter(([other]) => other !== filter));
  }

  /** Routes a report, and returns the verdict. */
  dispatch(route: Route, report: Report): number {
    const { transaction } = this;
    const { signal } = route;
    if (transaction.callbackDepth)
      return this.dispatchLater(route, Object.assign(new Report(), report));
    if (!signal.isLive && !transaction.isPolling) transaction.guardLoop();
    transaction.begin();
    // Real input must use up-to-date routes, even in the middle of a React commit.
    if (!report.isCanceled) transaction.isBuilding = false;
    transaction.time = report.time;
    transaction.runTimers(report.isCanceled ? undefined : signal);
    transaction.settle();
    if (route.delayedSides) this.simultaneous.beforeReport(route, report);

    const wasLive = signal.isLive;
    signal.take(report, this.presses + 1);
    if (signal.pressed || signal.released || signal.isLive !== wasLive)
      this.routeEdge(route, report, wasLive);
    else if (signal.isLive) this.routeValue(route);
    else if (!signal.isLevel) this.routeMotion(route, report);

    if (this.observers.size) this.observers.notify(route);
    if (!signal.isLive) route.reservedFor = RESERVED_FOR_NOBODY;
    const { claim } = route;
    transaction.end();
    return claim;
  }

  /** Returns one control to rest, which cancels its actions instead of releasing them. */
  cancel(route: Route): void {
    const { isLive, isLevel, char } = route.signal;
    if (!isLive || !isLevel) return;
    const { time } = this.transaction;
    this.dispatch(route, Object.assign(new Report(), { time, char, isCanceled: true }));
  }

  /** Cancels every control that a unit holds. */
  cancelUnit(unit: Unit): void {
    this.transaction.run(() => {
      // Muting first ends each action in one step, however many controls hold it.
      const { isMuted } = unit;
      unit.isMuted = true;
      this.reroute(unit);
      for (const signal of unit.signals.values()) this.cancel(this.routes.routeOf(signal));
      unit.isMuted = isMuted;
    });
  }

  /** Cancels every held action. */
  cancelAll(): void {
    const { isAway } = this.routes;
    this.transaction.run(() => {
      const wasAway = isAway.value;
      isAway.value = true;
      this.reroute();
      this.cancels++;
      this.cancellations.notify();
      isAway.value = wasAway;
    });
  }

  private dispatchLater(route: Route, report: Report): number {
    this.transaction.defer(() => this.dispatch(route, report));
    return NOT_TAKEN;
  }

  /** Cancels the actions whose held controls are blocked, and resumes those that are unblocked. */
  private reroute(unit?: Unit): void {
    for (const route of this.routes.live)
      if (!unit || route.signal.unit === unit) this.updateLinks(route, 0, true);
    this.commit();
    this.reroutes.notify(unit);
  }

  private filter(route: Route, report: Report): void {
    const { filters } = this;
    route.reservedFor = Math.max(route.reservedFor, report.reservedFor);
    for (let i = 0; i < filters.length; i++) {
      const verdict = filters[i]![0](route);
      if (!verdict) continue;
      route.reservedFor = verdict.reservedFor ?? route.reservedFor;
      route.claim = Math.max(route.claim, verdict.claim ?? NOT_TAKEN);
      if (verdict.isFinal) return;
      if (!verdict.distance) continue;
      report.x = verdict.distance.x;
      report.y = verdict.distance.y;
      route.signal.take(report, 0);
    }
  }

  private routeMotion(route: Route, report: Report): void {
    route.claim = NOT_TAKEN;
    this.filter(route, report);
    const links = this.holdContest(route);
    for (let i = 0; i < links.length; i++)
      if (links[i]!.wonSides) links[i]!.source.action.move(links[i]!);
  }

  /** Passes a value that crosses no threshold to the links that are already on, with no contest. */
  private routeValue({ links }: Route): void {
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      if (link.isOn) link.source.action.follow(link);
    }
  }

  private routeEdge(route: Route, report: Report, wasLive: boolean): void {
    const { live } = this.routes;
    const { signal } = route;
    if (signal.pressed) this.presses++;
    if (!wasLive || signal.pressed) route.claim = NOT_TAKEN;
    if (!wasLive) live.push(route);
    if (!signal.isLive) remove(live, route);
    if (signal.modifier) {
      this.modifiers = 0;
      for (let i = 0; i < live.length; i++) this.modifiers |= live[i]!.signal.modifier;
    }
    // Filters look at the links, and may change them by seating a pad.
    this.routes.linksOf(route);
    this.filter(route, report);
    const pressed = signal.isStale ? 0 : signal.pressed;
    this.routes.linksOf(route);
    if (pressed && route.hasSimultaneousChords) this.simultaneous.delay(route);
    const isTakenAway = signal.isCanceled || (signal.isLive && !signal.released);
    this.updateLinks(route, pressed, isTakenAway);
    for (let i = 0; i < live.length; i++)
      if (live[i] !== route && live[i]!.hasChords) this.updateLinks(live[i]!, 0, isTakenAway);
    this.commit();
  }

  /** Holds the contest for a signal, and returns the links that took part. */
  private holdContest(route: Route): Link[] {
    const all = this.routes.linksOf(route);
    // Most keys are pressed with no modifier, and skip their chords.
    route.hasMetModifier ||= this.modifiers > 0;
    const links = route.hasMetModifier ? all : route.plainLinks;
    if (!route.signal.isLive) route.hasMetModifier = false;
    route.claim = Math.max(route.claim, this.contest.run(route, links, this.modifiers));
    return links;
  }

  /** Brings each of a signal's links up to date. `pressed` are the sides that have just gone down. */
  private updateLinks(route: Route, pressed: number, isTakenAway: boolean): void {
    const links = this.holdContest(route);
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      if (link.delayedSides || route.delayedSides) this.simultaneous.update(route, link, pressed);
      if (link.wonSides || link.isOn) this.updateLink(route, link, pressed, isTakenAway);
    }
  }

  /** Switches a link on if its action should hear the control, and off if not. */
  private updateLink(route: Route, link: Link, pressed: number, isTakenAway: boolean): void {
    const { action, sides, isOrdered } = link.source;
    const { down } = route.signal;
    const audible = link.findAudibleSides();
    const hasPress = (down & audible) !== 0 && (link.hasPress || (pressed & audible) !== 0);
    // A button must have seen the press begin. An axis or a vector follows whatever is down.
    const hasMissedPress = action.isButton && (down & sides) !== 0 && !hasPress;
    const isOn = audible !== 0 && !hasMissedPress;
    const completesChord = isOrdered && hasPress && !link.hasPress;
    if (completesChord && !link.isPassive) this.simultaneous.complete(route, link);
    if (!isOn && !link.isOn) return;

    const hasLostSides = !isOn || (link.heardSides & ~audible) !== 0;
    link.hasPress = hasPress;
    link.heardSides = isOn ? audible : 0;
    if (action.switchLink(link, isOn, isTakenAway && hasLostSides))
      this.touched[this.touchedCount++] = action;
  }

  /** Updates each action once, however many of its links changed. */
  private commit(): void {
    const { touched } = this;
    for (let i = 0; i < this.touchedCount; i++) {
      touched[i]!.commit();
      touched[i] = undefined;
    }
    this.touchedCount = 0;
  }
}
