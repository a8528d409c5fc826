import { SHIFT } from '../controls/keys.js';
import { ALWAYS_PREVENT, NOT_TAKEN, PREVENT, TAKEN, type Signal } from '../devices/signal.js';
import { compete, outranks, type Routes } from './routes.js';
import type { Link } from './source.js';

/** Decides which of a signal's links get it: the highest layer and priority, then the longest chord. */
export class Contest {
  /** The winners so far, one for each kind of claim, so that a thousand equals cost no more each. */
  private readonly takers: Link[] = [];

  constructor(private readonly routes: Routes) {}

  /** Sets `wins` on each link, and returns the winners' strongest claim on the browser's default. */
  run(signal: Signal, modifiers: number): number {
    const { takers } = this;
    const links = this.routes.linksOf(signal);
    let claim = NOT_TAKEN;
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      const { source } = link;
      if (!(signal.down & source.sides)) link.hasYielded = false;
      link.wins =
        signal.isLive &&
        link.isOpen &&
        !(source.modifiers & ~modifiers) &&
        this.matches(link) &&
        !this.isBeaten(link);
      if (!link.wins || source.action.activation.isPassive) continue;
      claim = Math.max(claim, claimOf(link, modifiers));
    }
    while (takers.length) takers.pop();
    return claim;
  }

  private matches(link: Link): boolean {
    const { source, signal } = link;
    if (signal.keptBy > source.action.reach) return false;
    if (source.isOrdered && !(signal.down & source.sides)) return false;
    for (let i = 0; i < source.others.length; i++)
      if (!this.routes.findChordPart(link, i)) return false;
    return true;
  }

  private isBeaten(link: Link): boolean {
    const { takers } = this;
    const { source } = link;
    const { activation } = source.action;
    if (activation.isPassive && mirrorsWinner(link)) return false;
    let hasEqual = false;
    for (let i = 0; i < takers.length; i++) {
      const taker = takers[i]!;
      const takerActivation = taker.source.action.activation;
      // A selector takes nothing, except from its own shorter bindings.
      if (!compete(taker, link) || (takerActivation.isPassive && takerActivation !== activation))
        continue;
      const isLonger = taker.source.others.length > source.others.length;
      const isBelow = outranks(link, taker) && !takerActivation.isGlobal;
      if ((isLonger && !isBelow) || (!activation.isGlobal && outranks(taker, link))) {
        link.hasYielded ||= taker.source.isOrdered;
        return true;
      }
      hasEqual ||=
        !isBelow &&
        taker.source.sides === source.sides &&
        taker.player === link.player &&
        taker.source.others.length === source.others.length;
    }
    if (!hasEqual && (!activation.isPassive || source.others.length)) takers.push(link);
    return false;
  }
}

/** A selector follows the map that it watches, on whichever layer that map is active. */
function mirrorsWinner({ source, signal }: Link): boolean {
  const { links } = signal;
  const { map, player } = source.action.activation;
  for (let i = 0; i < links.length; i++) {
    const other = links[i]!.source;
    const { activation } = other.action;
    if (activation.isPassive) break;
    const isTwin =
      activation.map === map &&
      other.action.name === source.action.name &&
      other.binding.key === source.binding.key;
    if (isTwin && links[i]!.wins && (activation.player ?? player) === (player ?? activation.player))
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
