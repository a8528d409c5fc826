import type { ControlShape } from '../../model/controls/names.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import { MutableSignal, type Signal } from '../signals/signal.js';
import type { Unit } from '../signals/unit.js';
import { Fact, FactSet } from '../time/facts.js';
import type { Transaction } from '../time/transaction.js';
import { Route } from './route.js';
import { Link, type Source } from './source.js';

/** Something that the game has put between controls and some actions: a modal layer or a mask. */
export interface Barrier {
  blocks(source: Source, device: string, player: number, unit?: Unit): boolean;
}

/** Why a source cannot hear a unit. */
export type Obstacle = 'away' | 'inactive' | 'interrupted' | 'player' | Barrier;

const WHEEL = 'Mouse.Wheel';

export const outranks = (a: Link, b: Link): boolean =>
  a.rank > b.rank || (a.rank === b.rank && a.priority > b.priority);

/** Whether `taker` could hide these sides of a control from `link`, if it had precedence. */
export const mayTake = (taker: Link, link: Link, sides = link.source.sides): boolean =>
  (taker.source.sides & sides) !== 0 &&
  (taker.player === undefined || link.player === undefined || taker.player === link.player) &&
  (!taker.isPassive || taker.source.action.activation === link.source.action.activation);

/** Sorts links by layer, then priority, then chord length, highest first. */
function byPrecedence(a: Link, b: Link): number {
  return (
    b.rank - a.rank || b.priority - a.priority || b.source.others.length - a.source.others.length
  );
}

/** Caches each control's links in order of precedence, so that an event need not compute them. */
export class Routes {
  /** Sources by the control that they listen to. */
  private readonly sources = new Map<string, FactSet<Source>>();
  readonly barriers: FactSet<Barrier>;
  /** The window is blurred or hidden, so no input reaches an action. */
  readonly isAway: Fact<boolean>;
  /** The routes whose controls are not at rest, in the order in which they became active. */
  readonly live: Route[] = [];
  private readonly routesOf = onePer<Unit, Map<Signal, Route>>(() => new Map());

  constructor(
    private readonly transaction: Transaction,
    scopeChanges: Observers,
  ) {
    this.barriers = new FactSet(transaction);
    this.isAway = new Fact(transaction, false);
    const interruptions = new Fact(transaction, 0);
    scopeChanges.add(() => interruptions.value++);
  }

  /** The route of one of a unit's controls. Its signal is made on first use. */
  routeTo(unit: Unit, name: string, shape?: ControlShape, pressPoint?: number): Route {
    const known = unit.signals.get(name);
    if (known) return this.routeOf(known);
    const { device, kind } = unit;
    const control = kind === 'keyboard' ? name : `${device.name}.${name}`;
    const signal = new MutableSignal(
      unit,
      control,
      shape ?? device.controls[name] ?? 'button',
      pressPoint,
    );
    const route = new Route(signal);
    unit.signals.set(name, signal);
    this.routesOf(unit).set(signal, route);
    return route;
  }

  routeOf(signal: Signal): Route {
    return this.routesOf(signal.unit).get(signal)!;
  }

  add(source: Source): void {
    const sources = this.sources.get(source.control) ?? new FactSet(this.transaction);
    this.sources.set(source.control, sources);
    sources.add(source);
  }

  delete(source: Source): void {
    const sources = this.sources.get(source.control);
    sources?.delete(source);
    if (!sources?.items.size) this.sources.delete(source.control);
  }

  /** Lists the sources that bind a control, including those that are blocked. */
  sourcesOf(control: string): Source[] {
    return [...(this.sources.get(control)?.items ?? [])];
  }

  linksOf(route: Route): Link[] {
    if (route.version !== this.transaction.version || route.char !== route.signal.char)
      this.rebuild(route);
    return route.links;
  }

  obstacle(source: Source, unit: Unit): Obstacle | undefined {
    const { layer, scope, customPlayers } = source.action.activation;
    const { player, sharesKeyboard } = source.binding.variant;
    const owner = player ?? Math.max(0, unit.player);
    if (this.isAway.value || unit.isMuted) return 'away';
    if (layer && layer.rank < 0) return 'inactive';
    if (scope?.interrupted) return 'interrupted';
    const isShared = sharesKeyboard && (unit.kind === 'keyboard' || unit.kind === 'mouse');
    const isTheirs =
      player === undefined
        ? !customPlayers.includes(unit.player)
        : player === unit.player || isShared;
    if (!isTheirs) return 'player';
    for (const barrier of this.barriers.items)
      if (barrier.blocks(source, unit.kind, owner, unit)) return barrier;
    return undefined;
  }

  /** Whether the link's source can see these sides of a signal, chords aside. */
  sees(link: Link, signal = link.signal, sides = link.source.sides): boolean {
    const links = this.linksOf(this.routeOf(signal));
    if (this.obstacle(link.source, signal.unit)) return false;
    if (link.isGlobal) return true;
    for (let i = 0; i < links.length; i++) {
      const other = links[i]!;
      const hides = other.isOpen && !other.source.others.length && outranks(other, link);
      if (hides && mayTake(other, link, sides)) return false;
    }
    return true;
  }

  /** Finds the held control that satisfies `source.others[index]` in a link's chord. */
  findChordPart(link: Link, index: number): Route | undefined {
    const { live } = this;
    const { source, signal } = link;
    const { within, timeScale = 1 } = source.action.definition.options;
    for (let i = 0; i < live.length; i++) {
      const other = live[i]!.signal;
      const sides = other.heldSidesOf(source.others[index]!);
      if (!sides || (other === signal && sides & source.sides)) continue;
      // Two pads never make one chord, nor do two players. One player's two hands do.
      const { unit } = signal;
      const isTwin = other.unit !== unit && other.unit.device === unit.device;
      if (isTwin && (unit.kind === 'gamepad' || other.unit.player !== unit.player)) continue;
      if (source.isOrdered && other.pressNumberOf(sides) > link.pressNumber) continue;
      const isLate = within && link.pressTime - other.pressTimeOf(sides) > within * timeScale;
      if (isLate && source.isOrdered) continue;
      if (this.sees(link, other, sides)) return live[i];
    }
    return undefined;
  }

  /** The wheel's distance and its taps are separate signals, but one physical control. */
  private isWheelHidden({ signal, rank, priority, isGlobal }: Link): boolean {
    const controls = signal.control === WHEEL ? ['Up', 'Down', 'Left', 'Right'] : [''];
    const rivals = isGlobal ? [] : controls.flatMap((suffix) => this.sourcesOf(WHEEL + suffix));
    return rivals.some((source) => {
      const { layer, priority: theirs, isPassive } = source.action.activation;
      const isAbove = ((layer?.rank ?? 0) - rank || theirs - priority) > 0;
      return isAbove && !isPassive && !source.others.length && !this.obstacle(source, signal.unit);
    });
  }

  private rebuild(route: Route): void {
    const { signal } = route;
    const known = new Map(route.links.map((link) => [link.source, link]));
    const sources = [...new Set([signal.control, signal.char])].flatMap((control) =>
      this.sourcesOf(control),
    );
    const links = sources.map((source) => {
      const link = known.get(source) ?? new Link(source, signal);
      const { layer, priority, player, isGlobal, isPassive } = source.action.activation;
      link.isGlobal = isGlobal;
      link.isPassive = isPassive;
      link.rank = layer?.rank ?? 0;
      link.priority = priority;
      link.player = player ?? layer?.player;
      link.isOpen =
        !this.obstacle(source, signal.unit) &&
        !(signal.control.startsWith(WHEEL) && this.isWheelHidden(link));
      return link;
    });
    route.links = links.sort(byPrecedence);
    route.hasChords = links.some((link) => link.isOpen && link.source.others.length);
    route.hasSimultaneousChords = links.some(
      ({ source }) => source.action.definition.options.within,
    );
    route.plainLinks = links.filter(({ source }) => !source.modifiers);
    route.version = this.transaction.version;
    route.char = signal.char;
  }
}
