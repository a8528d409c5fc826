import { SHIFT } from '../../model/controls/keys.js';
import { ALWAYS_PREVENT, NOT_TAKEN, PREVENT, TAKEN, type Route } from './route.js';
import { mayTake, outranks, type Routes } from './routes.js';
import type { Link } from './source.js';

/** Decides which links get a signal: the highest layer and priority, then the longest chord. */
export class Contest {
  /**
   * The links that won by layer and priority. Consecutive equals are stored once, to keep this
   * fast.
   */
  private readonly takers: Link[] = [];
  private takerCount = 0;

  constructor(private readonly routes: Routes) {}

  /** Sets `wonSides` on each link, and returns the winners' strongest claim on the browser's default. */
  run(route: Route, links: readonly Link[], modifiers: number): number {
    const { signal } = route;
    const isActive = signal.isLive || signal.shape === 'delta';
    let claim = NOT_TAKEN;
    this.takerCount = 0;
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      const { source } = link;
      link.chordSides &= signal.down;
      const isMatch =
        isActive && link.isOpen && !(source.modifiers & ~modifiers) && this.matches(link, route);
      link.wonSides = isMatch ? source.sides : 0;
      if (isMatch && !link.isGlobal) this.yieldToTakers(link, outranks);
      if (link.wonSides) this.addTaker(link);
    }
    for (let i = 0; this.takerCount && i < links.length; i++) {
      const link = links[i]!;
      if (link.wonSides && route.hasChords) this.yieldToTakers(link, isLonger);
      if (link.wonSides && !link.isPassive) claim = Math.max(claim, claimOf(link, modifiers));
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
      !last.isPassive &&
      !outranks(last, link) &&
      !isLonger(last, link) &&
      last.source.sides === link.source.sides &&
      last.player === link.player;
    if (!isAlike) this.takers[this.takerCount++] = link;
  }

  /** Removes from a link's `wonSides` the sides that a stronger link takes. */
  private yieldToTakers(link: Link, beats: (taker: Link, link: Link) => boolean): void {
    for (let i = 0; i < this.takerCount; i++) {
      const taker = this.takers[i]!;
      if (!beats(taker, link) || !mayTake(taker, link)) continue;
      const { sides, others, isOrdered } = taker.source;
      if (isOrdered) link.chordSides |= sides;
      // A chord takes its own sides of a stick. A plain binding hides the whole control.
      link.wonSides &= others.length ? ~sides : 0;
    }
  }
}

const isLonger = (a: Link, b: Link) => a.source.others.length > b.source.others.length;

function claimOf({ source, signal }: Link, modifiers: number): number {
  const { preventDefault } = source.action.definition.options;
  // Control+R reloads even while R is bound. Only binding the whole shortcut takes it over.
  const isShortcut = modifiers & ~SHIFT && modifiers & ~(source.modifiers | signal.modifier);
  if (preventDefault === false || isShortcut) return TAKEN;
  return preventDefault ? ALWAYS_PREVENT : PREVENT;
}
