import { isSameMap } from '../../model/maps/define-action-map.js';
import type { Signal } from '../signals/signal.js';
import { heldSidesOf, type Unit } from '../signals/unit.js';
import type { Engine } from '../../manager/engine.js';
import type { LayerStack } from './layers.js';
import type { Mask } from './mask.js';
import { Link, type Source } from './source.js';

/** Why a source cannot hear a unit. */
export type Obstacle = 'away' | 'inactive' | 'interrupted' | 'player' | 'modal' | 'mask';

const WHEEL = 'Mouse.Wheel';

export const outranks = (a: Link, b: Link): boolean =>
  a.rank > b.rank || (a.rank === b.rank && a.priority > b.priority);

/** Whether two links want the same sides for the same player. */
export const compete = (a: Link, b: Link): boolean =>
  (a.source.sides & b.source.sides) !== 0 &&
  (a.player === undefined || b.player === undefined || a.player === b.player);

/** Whoever may take a control from another comes before it. */
function byPrecedence(a: Link, b: Link): number {
  return (
    +a.isPassive - +b.isPassive ||
    b.rank - a.rank ||
    b.priority - a.priority ||
    b.source.others.length - a.source.others.length
  );
}

/** Who listens to each control, in order. It is worked out when something changes, not for each event. */
export class Routes {
  /** There once a layer has been attached. See `layersOf`. */
  layers: LayerStack | undefined;
  readonly masks = new Set<Mask>();
  /** Sources by the control that they listen to. */
  readonly sources = new Map<string, Set<Source>>();
  version = 0;

  constructor(private readonly engine: Engine) {}

  add(source: Source): void {
    const sources = this.sources.get(source.control) ?? new Set();
    this.sources.set(source.control, sources.add(source));
    this.engine.router.invalidate();
  }

  delete(source: Source): void {
    const sources = this.sources.get(source.control);
    sources?.delete(source);
    if (!sources?.size) this.sources.delete(source.control);
    this.engine.router.invalidate();
  }

  linksOf(signal: Signal): Link[] {
    if (signal.linksVersion !== this.version || signal.linksChar !== signal.char)
      this.rebuild(signal);
    return signal.links;
  }

  /** The links that can win or lose now. Most keys are pressed with no modifier, and skip their chords. */
  candidatesOf(signal: Signal): Link[] {
    const links = this.linksOf(signal);
    const mayBeChord = (signal.hasMetModifier ||= this.engine.router.modifiers > 0);
    if (!signal.isLive) signal.hasMetModifier = false;
    return mayBeChord ? links : signal.plainLinks;
  }

  obstacle(source: Source, unit: Unit): Obstacle | undefined {
    const { action } = source;
    const { layer, scope, player, isGlobal } = action.activation;
    const rank = layer?.rank ?? 0;
    const owner = player ?? Math.max(0, unit.player);
    if (this.engine.page.isAway || unit.isMuted) return 'away';
    if (rank < 0) return 'inactive';
    if (scope?.interrupted) return 'interrupted';
    const isShared =
      action.sharesKeyboard && (unit === this.engine.keyboard || unit === this.engine.mouse);
    if (player !== undefined && player !== unit.player && !isShared) return 'player';
    if (!isGlobal && this.layers?.modalAbove(rank, owner)) return 'modal';
    if (layer?.ignoresMasks) return undefined;
    for (const mask of this.masks) if (mask.covers(source, unit.kind, owner)) return 'mask';
    return undefined;
  }

  /** Whether the link's source can see these sides of a signal, chords aside. */
  sees(link: Link, signal: Signal, sides: number): boolean {
    const links = this.linksOf(signal);
    if (this.obstacle(link.source, signal.unit)) return false;
    if (link.isGlobal) return true;
    for (let i = 0; i < links.length; i++) {
      const other = links[i]!;
      const { source, player } = other;
      const hides = other.isOpen && !source.others.length && !other.isPassive;
      const isSamePlayer = (player ?? link.player) === (link.player ?? player);
      const isWatched =
        link.isPassive &&
        isSameMap(source.action.activation.map, link.source.action.activation.map);
      if (hides && source.sides & sides && isSamePlayer && !isWatched && outranks(other, link))
        return false;
    }
    return true;
  }

  /** The held signal that stands for one of the other controls in a link's chord. */
  findChordPart(link: Link, index: number): Signal | undefined {
    const { live } = this.engine.router;
    const { source, signal } = link;
    const parts = source.others[index]!;
    const { within, timeScale = 1 } = source.action.definition.options;
    for (let i = 0; i < live.length; i++) {
      const other = live[i]!;
      const sides = heldSidesOf(other, parts);
      if (!sides || (other === signal && sides & source.sides)) continue;
      // Two pads never make one chord.
      if (other.unit !== signal.unit && other.unit.device === signal.unit.device) continue;
      if (source.isOrdered && other.pressNumberOf(sides) > link.pressNumber) continue;
      const isLate = within && link.pressTime - other.pressTimeOf(sides) > within * timeScale;
      if (isLate && source.isOrdered) continue;
      if (this.sees(link, other, sides)) return other;
    }
    return undefined;
  }

  /** The wheel's distance and its taps are separate signals, but one physical control. */
  private isWheelHidden({ signal, rank, priority, isGlobal }: Link): boolean {
    const controls = signal.control === WHEEL ? ['Up', 'Down', 'Left', 'Right'] : [''];
    const rivals = isGlobal
      ? []
      : controls.flatMap((suffix) => [...(this.sources.get(WHEEL + suffix) ?? [])]);
    return rivals.some((source) => {
      const { layer, priority: theirs, isPassive } = source.action.activation;
      const isAbove = ((layer?.rank ?? 0) - rank || theirs - priority) > 0;
      return isAbove && !isPassive && !source.others.length && !this.obstacle(source, signal.unit);
    });
  }

  private rebuild(signal: Signal): void {
    const known = new Map(signal.links.map((link) => [link.source, link]));
    const links: Link[] = [];
    this.layers?.rank();
    for (const control of new Set([signal.control, signal.char])) {
      for (const source of this.sources.get(control) ?? []) {
        const link = known.get(source) ?? new Link(source, signal);
        const { layer, priority, player, isGlobal, isPassive } = source.action.activation;
        link.isGlobal = isGlobal;
        link.isPassive = isPassive;
        link.isOpen = !this.obstacle(source, signal.unit);
        link.rank = layer?.rank ?? 0;
        link.priority = priority;
        link.player = player ?? layer?.player;
        links.push(link);
      }
    }
    for (const link of signal.control.startsWith(WHEEL) ? links : [])
      link.isOpen &&= !this.isWheelHidden(link);
    signal.links = links.sort(byPrecedence);
    signal.hasChords = links.some((link) => link.isOpen && link.source.others.length);
    signal.hasSimultaneousChords = links.some(
      ({ source }) => source.action.definition.options.within,
    );
    signal.plainLinks = links.filter(({ source }) => !source.modifiers);
    signal.linksVersion = this.version;
    signal.linksChar = signal.char;
  }
}
