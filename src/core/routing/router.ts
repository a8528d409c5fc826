import type { LiveAction } from '../actions/live-action.js';
import { KEPT_BY_NOBODY, NOT_TAKEN, type Signal } from '../devices/signal.js';
import type { Engine } from '../engine.js';
import { remove } from '../lists.js';
import { Observers } from '../observers.js';
import { Contest } from './contest.js';
import { SimultaneousChords } from './simultaneous.js';

/** Carries each change of a control to the actions that get it. It knows nothing of the DOM. */
export class Router {
  /** The signals that are away from rest. */
  readonly live: Signal[] = [];
  /** The modifier keys that are held, as bits. */
  modifiers = 0;
  presses = 0;
  /** The last press that made the game act, and so may be what activates a map. */
  readonly lastActedPress = { number: -1, time: 0 };
  /** Toggles that are on, and so can be canceled with no control held. */
  readonly latched = new Set<LiveAction>();
  /** See a change before routing. One may alter its value, or keep a press through `keptBy`. */
  readonly filters: Observers<Signal>;
  /** See a change after routing. */
  readonly observers: Observers<Signal>;

  private isSettled = true;
  /** Counted, not emptied, since V8 frees an emptied array's store. */
  private readonly touched: (LiveAction | undefined)[] = [];
  private touchedCount = 0;
  private readonly contest: Contest;
  private readonly simultaneous: SimultaneousChords;

  constructor(private readonly engine: Engine) {
    this.filters = new Observers(engine.errors.report);
    this.observers = new Observers(engine.errors.report);
    this.contest = new Contest(engine.routes);
    this.simultaneous = new SimultaneousChords(engine);
  }

  /** Notes that maps, layers, masks or players have changed. `settle` acts on it. */
  invalidate(): void {
    this.engine.routes.version++;
    this.isSettled = false;
  }

  /** Cancels what can no longer hear its control, and resumes what can again. */
  settle(): void {
    if (!this.isSettled) this.reroute();
  }

  private reroute(): void {
    this.isSettled = true;
    for (const signal of this.live) this.resolve(signal, 0, true);
    this.commit();
    for (const action of this.latched) {
      const link = action.latch!;
      if (!this.engine.routes.sees(link, link.signal, link.source.sides)) action.trigger.cancel();
    }
  }

  dispatch(signal: Signal): void {
    const { engine } = this;
    const { scheduler } = engine;
    engine.begin();
    scheduler.time = signal.time;
    scheduler.runTimers();
    this.settle();
    if (signal.isWaiting && !signal.nextX && !signal.nextY) {
      // A tap that is over before the wait still counts.
      if (signal.isCanceled) this.simultaneous.stopWaiting(signal);
      else this.deliverLate(signal);
    }

    const wasLive = signal.isLive;
    signal.advance();
    signal.isLive = !signal.isLevel || signal.x !== 0 || signal.y !== 0;
    if (signal.pressed) {
      signal.pressNumber = ++this.presses;
      signal.pressTime = signal.time;
    }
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
  deliverLate(signal: Signal): void {
    this.simultaneous.stopWaiting(signal);
    this.resolve(signal, signal.down, true);
    this.commit();
  }

  private routeMotion(signal: Signal): void {
    const links = this.engine.routes.candidatesOf(signal);
    signal.claim = this.contest.run(signal, links, this.modifiers);
    signal.isLive = false;
    for (let i = 0; i < links.length; i++)
      if (links[i]!.wins) links[i]!.source.action.move(links[i]!);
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
      if (!link.wins && !link.isOn) continue;
      const { action, sides, isOrdered } = link.source;
      const isDown = (signal.down & sides) !== 0;
      const mayHave =
        link.wins &&
        !link.hasYielded &&
        (isOrdered || !signal.isWaiting || !isDown) &&
        (!isDown || action.activation.ignoredPress !== signal.pressNumber);
      const hasPress = mayHave && isDown && (link.hasPress || (fresh & sides) !== 0);
      // A button needs the press itself. Other kinds follow whatever is known to be down.
      const isOn = mayHave && (hasPress || !isDown || !action.isButton);
      if (hasPress && !link.hasPress && isOrdered && !link.isPassive)
        this.simultaneous.complete(link);
      if (!isOn && !link.isOn) continue;
      link.hasPress = hasPress;
      action.switchLink(link, isOn, isTakenAway && !isOn);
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
