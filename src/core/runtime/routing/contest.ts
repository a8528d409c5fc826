import { SHIFT } from '../../model/controls/keys.js';
import { isSameMap } from '../../model/maps/define-action-map.js';
import { ALWAYS_PREVENT, NOT_TAKEN, PREVENT, TAKEN, type Route } from './route.js';
import { compete, outranks, type Routes } from './routes.js';
import type { Link } from './source.js';

/** Decides which of a signal's links get it: the highest layer and priority, then the longest chord. */
export class Contest {
  /** The links that nothing hides, one of each kind, so that a thousand equals cost no more each. */
  private readonly takers: Link[] = [];
  private takerCount = 0;

  constructor(private readonly routes: Routes) {}

  /** Sets `won` on each link, and returns the winners' strongest claim on the browser's default. */
  run(route: Route, links: readonly Link[], modifiers: number): number {
    const { signal } = route;
    const isActive = signal.isLive || signal.shape === 'delta';
    let claim = NOT_TAKEN;
    this.takerCount = 0;
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      const { source } = link;
      link.yielded &= signal.down;
      const isMatch =
        isActive && link.isOpen && !(source.modifiers & ~modifiers) && this.matches(link, route);
      link.won = isMatch ? source.sides : 0;
      if (isMatch && (link.isGlobal || !this.loses(link, outranks, links))) this.addTaker(link);
    }
    for (let i = 0; this.takerCount && i < links.length; i++) {
      const link = links[i]!;
      if (!link.won || (route.hasChords && this.loses(link, isLonger, links)) || link.isPassive)
        continue;
      claim = Math.max(claim, claimOf(link, modifiers));
    }
    return claim;
  }

  private matches(link: Link, route: Route): boolean {
    const { source, signal } = link;
    if (route.reservedFor > source.action.overriddenReservation) return false;
    if (source.isOrdered && !(signal.down & source.sides)) return false;
    for (let i = 0; i < source.others.length; i++) {
      if (!this.routes.findChordPart(link, i)) return false;
    }
    return true;
  }

  private addTaker(link: Link): void {
    const last = this.takerCount ? this.takers[this.takerCount - 1] : undefined;
    const isAlike =
      last &&
      !outranks(last, link) &&
      !isLonger(last, link) &&
      last.source.sides === link.source.sides &&
      last.player === link.player;
    // A selector takes nothing, except with a chord from its own shorter bindings.
    if (link.isPassive ? link.source.others.length : !isAlike)
      this.takers[this.takerCount++] = link;
  }

  /** Takes from a link what the takers that beat it want. Returns whether nothing is left. */
  private loses(
    link: Link,
    beats: (taker: Link, link: Link) => boolean,
    links: readonly Link[],
  ): boolean {
    for (let i = 0; i < this.takerCount; i++) {
      const taker = this.takers[i]!;
      if (!beats(taker, link) || !compete(taker, link)) continue;
      if (taker.isPassive && taker.source.action.activation !== link.source.action.activation)
        continue;
      if (link.isPassive && mirrorsWinner(link, links)) return false;
      const { sides, others, isOrdered } = taker.source;
      if (isOrdered) link.yielded |= sides;
      // A chord takes its own sides of a stick. A plain binding hides the whole control.
      link.won &= others.length ? ~sides : 0;
    }
    return !link.won;
  }
}

const isLonger = (a: Link, b: Link) => a.source.others.length > b.source.others.length;

/** A selector follows the map that it watches, on whichever layer that map is active. */
function mirrorsWinner({ source }: Link, links: readonly Link[]): boolean {
  const { map, player } = source.action.activation;
  for (let i = 0; i < links.length; i++) {
    const other = links[i]!.source;
    const { activation } = other.action;
    if (activation.isPassive) break;
    const isTwin =
      isSameMap(activation.map, map) &&
      other.action.name === source.action.name &&
      other.binding.key === source.binding.key;
    if (isTwin && links[i]!.won && (activation.player ?? player) === (player ?? activation.player))
      return true;
  }
  return false;
}

function claimOf({ source, signal }: Link, modifiers: number): number {
  const { preventDefault } = source.action.definition.options;
  // Control+R reloads even while R is bound. Only binding the whole shortcut takes it over.
  const isShortcut = modifiers & ~SHIFT && modifiers & ~(source.modifiers | signal.modifier);
  if (preventDefault === false || isShortcut) return TAKEN;
  return preventDefault ? ALWAYS_PREVENT : PREVENT;
}
