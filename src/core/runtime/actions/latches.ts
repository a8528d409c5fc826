import { CANCEL } from '../../reading/change.js';
import { isSameMap } from '../../model/maps/define-action-map.js';
import type { LiveAction } from './live-action.js';
import type { Unit } from '../signals/unit.js';
import type { Routes } from '../routing/routes.js';
import type { Link } from '../routing/source.js';

/** One action of one map for one player, in two uses of that map. */
function areTwins(a: LiveAction, b: LiveAction): boolean {
  const [first, second] = [a.activation, b.activation];
  return (
    a === b ||
    (a.name === b.name &&
      first.player === second.player &&
      first.map.id !== '' &&
      isSameMap(first.map, second.map))
  );
}

/** Looks after the toggles that are on: they end when their control is taken away, and twins agree. */
export class Toggles {
  /** One was switched since the last `agree`. */
  mayDisagree = false;
  /** Each with the link that switched it on. */
  private readonly latched = new Map<LiveAction, Link>();
  private readonly released: LiveAction[] = [];
  /** The selectors' toggles that are on because the game's is. */
  private readonly followers = new Set<LiveAction>();

  constructor(private readonly routes: Routes) {}

  latchOf(action: LiveAction): Link | undefined {
    return this.latched.get(action);
  }

  noteOn(link: Link): void {
    this.latched.set(link.source.action, link);
    this.mayDisagree = true;
  }

  noteOff(action: LiveAction, isByPlayer: boolean): void {
    if (!this.latched.delete(action)) return;
    this.followers.delete(action);
    if (isByPlayer) this.released.push(action);
    this.mayDisagree = true;
  }

  /** With a unit, it looks only at what that one switched on. */
  agree(unit?: Unit): void {
    const { latched, routes } = this;
    for (const released of this.released.splice(0))
      for (const action of latched.keys())
        if (
          areTwins(action, released) &&
          (action.activation.isPassive || !released.activation.isPassive)
        )
          action.trigger.force(false);
    for (const [action, link] of latched) {
      const isConcerned = !unit || link.signal.unit === unit;
      if (isConcerned && routes.obstacle(link.source, link.signal.unit)) action.trigger.cancel();
    }
    const seen = new Set<LiveAction>();
    for (const [action, link] of unit ? [] : latched)
      if (!seen.has(action)) this.spread(link, seen);
    this.released.length = 0;
    this.mayDisagree = false;
  }

  /** Switches a toggle's twins on too, or cancels them all. */
  private spread(latch: Link, seen: Set<LiveAction>): void {
    const { latched, followers, routes } = this;
    const { signal, source } = latch;
    const twins = routes
      .linksOf(signal)
      .filter(
        ({ isOpen, source: other }) =>
          isOpen && other.sides === source.sides && areTwins(other.action, source.action),
      );
    const used = twins.filter((link) => !link.isPassive);
    const isSeen = (used.length ? used : [latch]).some((link) =>
      routes.sees(link, signal, source.sides),
    );
    // What a selector latched alone holds for the game only if that very press brings the map in.
    const isMeant = used.length
      ? used.some((link) => latched.has(link.source.action)) ||
        (latch.hasPress && !used.some((link) => link.hasPress))
      : !followers.has(source.action);
    for (const link of [latch, ...twins]) {
      const { action } = link.source;
      seen.add(action);
      if (!isSeen || !isMeant) {
        if (latched.has(action)) action.trigger.force(false, CANCEL);
        continue;
      }
      if (!latched.has(action)) action.latchBy(link);
      if (used.length && link.isPassive) followers.add(action);
    }
  }
}
