import type { LiveAction } from '../actions/live-action.js';
import { KEPT_BY_NOBODY, NOT_TAKEN, type Signal } from '../signals/signal.js';
import type { Unit } from '../signals/unit.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import { Observers } from '../../support/observers.js';
import { Contest } from './contest.js';
import { SimultaneousChords } from './simultaneous.js';
import type { Link } from './source.js';
import { Toggles } from '../actions/latches.js';

/** Carries each change of a control to the actions that get it. It knows nothing of the DOM. */
export class Router {
  /** The signals that are away from rest. */
  readonly live: Signal[] = [];
  /** The modifier keys that are held, as bits. */
  modifiers = 0;
  presses = 0;
  /** The last press that made the game act, and so may be what activates a map. */
  readonly lastActedPress = { number: -1, time: 0 };
  readonly toggles: Toggles;
  readonly simultaneous: SimultaneousChords;
  /** See a change before routing. One may alter its value, or keep a press through `keptBy`. */
  readonly filters: Observers<Signal>;
  /** See a change after routing. */
  readonly observers: Observers<Signal>;

  private isSettled = true;
  /** Counted, not emptied, since V8 frees an emptied array's store. */
  private readonly touched: (LiveAction | undefined)[] = [];
  private touchedCount = 0;
  private readonly contest: Contest;

  constructor(private readonly engine: Engine) {
    this.filters = new Observers(engine.errors.report);
    this.observers = new Observers(engine.errors.report);
    this.contest = new Contest(engine.routes);
    this.simultaneous = new SimultaneousChords(engine);
    this.toggles = new Toggles(engine.routes);
  }

  /** Notes that maps, layers, masks or players have changed. `settle` acts on it. */
  invalidate(): void {
    this.engine.routes.version++;
    this.isSettled = false;
  }

  /** Cancels what can no longer hear its control, and resumes what can again. */
  settle(): void {
    if (this.engine.isBuilding) return;
    if (!this.isSettled) {
      this.isSettled = true;
      this.reroute();
    }
    if (this.toggles.mayDisagree) this.toggles.agree();
  }

  /** Routes again what is held, on one unit or on all. */
  reroute(unit?: Unit): void {
    for (const signal of this.live)
      if (!unit || signal.unit === unit) this.resolve(signal, 0, true);
    this.commit();
    this.toggles.agree(unit);
  }

  dispatch(signal: Signal): void {
    const { engine } = this;
    const { scheduler } = engine;
    engine.begin();
    // What the player does must meet the routes as they are.
    if (!signal.isCanceled) engine.isBuilding = false;
    scheduler.time = signal.time;
    scheduler.runTimers();
    this.settle();
    if (signal.waiting) {
      // A tap that is over before the wait still counts.
      const ending = signal.waiting & ~signal.nextDown();
      if (signal.isCanceled) this.simultaneous.stopWaiting(signal, ending);
      else if (ending) this.deliverLate(signal, ending);
      scheduler.runTimers();
    }

    const wasLive = signal.isLive;
    signal.advance();
    signal.isLive = !signal.isLevel || signal.x !== 0 || signal.y !== 0;
    if (signal.pressed) signal.countPress(++this.presses);
    if (this.filters.size) this.filters.notify(signal);

    if (signal.shape === 'delta') this.routeMotion(signal);
    else if (signal.pressed || signal.released || signal.isLive !== wasLive)
      this.routeEdge(signal, wasLive);
    else this.routeValue(signal);

    if (this.observers.size) this.observers.notify(signal);
    if (!signal.isLive) signal.keptBy = KEPT_BY_NOBODY;
    signal.isStale = signal.isCanceled = false;
    engine.end();
  }

  /** Routes a press that waited for a simultaneous chord which never came. */
  deliverLate(signal: Signal, sides: number): void {
    this.simultaneous.stopWaiting(signal, sides);
    for (const link of this.engine.routes.linksOf(signal))
      if (link.awaited & sides) this.handOver(link, link.awaited & sides);
  }

  /** Gives a link the press that it waited for, with the time at which that was made. */
  private handOver(link: Link, sides: number): void {
    const { scheduler } = this.engine;
    const { time } = scheduler;
    link.awaited &= ~sides;
    link.heard |= link.won & ~link.awaited & ~link.yielded;
    link.heard |= sides;
    link.hasPress = true;
    scheduler.time = link.signal.pressTimeOf(sides);
    link.source.action.switchLink(link, true, false);
    link.source.action.update(link, false);
    scheduler.time = time;
  }

  private routeMotion(signal: Signal): void {
    const links = this.engine.routes.candidatesOf(signal);
    signal.claim = this.contest.run(signal, links, this.modifiers);
    signal.isLive = false;
    for (let i = 0; i < links.length; i++)
      if (links[i]!.won) links[i]!.source.action.move(links[i]!);
  }

  /** A value that crosses no threshold goes where the last one went. */
  private routeValue(signal: Signal): void {
    const { links } = signal;
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      if (link.isOn) link.source.action.update(link, false);
    }
  }

  private routeEdge(signal: Signal, wasLive: boolean): void {
    const { live } = this;
    if (signal.isLive && !wasLive) live.push(signal);
    if (!signal.isLive) remove(live, signal);
    if (signal.modifier) {
      this.modifiers = 0;
      for (let i = 0; i < live.length; i++) this.modifiers |= live[i]!.modifier;
    }
    const fresh = signal.isStale ? 0 : signal.pressed;
    if (fresh) {
      if (signal.unit.player < 0) this.engine.seats.notice(signal);
      this.simultaneous.delay(signal);
    }
    const isTakenAway = signal.isCanceled || (signal.isLive && !signal.released);
    // The claim lasts as long as the press, so that its repeats are treated alike.
    if (!wasLive || signal.pressed) signal.claim = NOT_TAKEN;
    this.resolve(signal, fresh, isTakenAway);
    for (let i = 0; i < live.length; i++) {
      const other = live[i]!;
      if (other !== signal && other.hasChords) this.resolve(other, 0, isTakenAway);
    }
    this.commit();
  }

  /** Switches each of a signal's links on or off. `fresh` are the sides that were just pressed. */
  private resolve(signal: Signal, fresh: number, isTakenAway: boolean): void {
    const links = this.engine.routes.candidatesOf(signal);
    signal.claim = Math.max(signal.claim, this.contest.run(signal, links, this.modifiers));
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      if (!link.won && !link.isOn && !link.awaited) continue;
      const { action, sides, isOrdered } = link.source;
      const isDown = (signal.down & sides) !== 0;
      const isIgnored = isDown && action.activation.ignoredPress === link.pressNumber;
      link.awaited &= signal.down & ~link.yielded;
      // A press keeps its recipients: what is about to lose one that waits gets it first.
      if (link.awaited & ~link.won) this.handOver(link, link.awaited);
      // A stick that is already moving something does not stop to wait.
      if (!isOrdered && (action.isButton || !link.isOn))
        link.awaited |= fresh & signal.waiting & link.won;
      const heard = isIgnored ? 0 : link.won & ~link.yielded & ~link.awaited;
      const hasPress = (signal.down & heard) !== 0 && (link.hasPress || (fresh & heard) !== 0);
      // A button needs the press itself. Other kinds follow whatever is known to be down.
      const isOn = heard !== 0 && (hasPress || !isDown || !action.isButton);
      if (hasPress && !link.hasPress && isOrdered && !link.isPassive)
        this.simultaneous.complete(link);
      if (!isOn && !link.isOn) continue;
      const hasLostSides = !isOn || (link.heard & ~heard) !== 0;
      link.hasPress = hasPress;
      link.heard = isOn ? heard : 0;
      action.switchLink(link, isOn, isTakenAway && hasLostSides);
      if (!action.isTouched) this.touched[this.touchedCount++] = action;
      action.isTouched = true;
    }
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
