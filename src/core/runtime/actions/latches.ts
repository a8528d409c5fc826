import { isSameMap } from '../../model/maps/define-action-map.js';
import type { Recipient } from '../routing/recipient.js';
import type { Router } from '../routing/router.js';
import type { Routes } from '../routing/routes.js';
import type { Link } from '../routing/source.js';
import type { Unit } from '../signals/unit.js';
import { Fact, FactSet } from '../time/facts.js';
import type { Transaction } from '../time/transaction.js';

/** An action that can stay held or busy with its controls up, such as a toggle. */
export interface Latching extends Recipient {
  cancel(): void;
  /** Switches the action's toggle on through `link`, or off if there is no link. */
  setToggle(link: Link | undefined): void;
}

const isToggled = ({ definition, isHeld }: Recipient) => !!definition.options.toggle && isHeld;

/**
 * Whether the toggle `follower` must switch when `leader` does: both are the same action of the
 * same map and player. A passive activation never switches one that is not passive.
 */
function follows(follower: Recipient, leader: Recipient): boolean {
  const [own, theirs] = [follower.activation, leader.activation];
  return (
    follower === leader ||
    (follower.name === leader.name &&
      own.player === theirs.player &&
      (own.isPassive || !theirs.isPassive) &&
      own.map.id !== '' &&
      isSameMap(own.map, theirs.map))
  );
}

/**
 * Tracks latched actions, which stay held or busy with their controls up. It cancels them when
 * their control is blocked, and keeps a toggle in step across the activations of its map.
 */
export class Latches {
  /** The links of delta controls, such as mouse movement, whose running total feeds a vector. */
  readonly deltaLinks = new Set<Link>();
  /** Maps each latched action to the link that latched it. */
  private readonly latched = new Map<Latching, Link>();
  private readonly toggled = new Set<Latching>();
  /** The toggles that the player has switched off, and whose copies have yet to follow. */
  private readonly switchedOff: FactSet<Latching>;
  private readonly switchesOn: Fact<number>;

  constructor(
    transaction: Transaction,
    private readonly routes: Routes,
    router: Router,
  ) {
    this.switchedOff = new FactSet(transaction);
    this.switchesOn = new Fact(transaction, 0);
    router.reroutes.add((unit) => this.check(unit));
  }

  linkOf(action: Latching): Link | undefined {
    return this.latched.get(action);
  }

  /** Records the link that latches an action. Without a link, the action is unlatched. */
  note(action: Latching, link: Link | undefined, isByPlayer = false): void {
    const { latched, toggled } = this;
    if (!link) latched.delete(action);
    else if (!latched.has(action) || toggled.has(action) !== isToggled(action))
      latched.set(action, link);
    if (toggled.has(action) === isToggled(action)) return;
    if (toggled.delete(action)) {
      if (isByPlayer) this.switchedOff.add(action);
    } else {
      toggled.add(action);
      this.switchesOn.value++;
    }
  }

  /**
   * Cancels latches whose control is blocked, and syncs toggles. `unit` limits the check to that
   * unit.
   */
  private check(unit: Unit | undefined): void {
    const { latched, toggled, routes, switchedOff } = this;
    for (const off of switchedOff.items) {
      for (const action of toggled) if (follows(action, off)) action.setToggle(undefined);
      switchedOff.delete(off);
    }
    for (const [action, link] of latched) {
      if (unit && link.signal.unit !== unit) continue;
      if (toggled.has(action) ? routes.obstacle(link.source, link.signal.unit) : !routes.sees(link))
        action.cancel();
    }
    for (const link of this.deltaLinks) {
      if ((unit && link.signal.unit !== unit) || routes.sees(link)) continue;
      this.deltaLinks.delete(link);
      link.source.action.switchLink(link, false, true);
      link.source.action.commit();
    }
    const seen = new Set<Recipient>();
    for (const action of unit ? [] : toggled)
      if (!seen.has(action)) this.spread(latched.get(action)!, seen);
  }

  /**
   * Switches a toggle on in its map's other activations, or cancels it if all of them are blocked.
   */
  private spread(latch: Link, seen: Set<Recipient>): void {
    const { routes } = this;
    const { signal, source } = latch;
    const twins = routes
      .linksOf(routes.routeOf(signal))
      .filter(
        ({ isOpen, source: other }) =>
          isOpen && other.sides === source.sides && follows(other.action, source.action),
      );
    const isSeen = twins.some((link) => link.isPassive === latch.isPassive && routes.sees(link));
    for (const link of [latch, ...twins]) {
      const action = link.source.action as Latching;
      seen.add(action);
      if (isSeen && !action.isHeld) action.setToggle(link);
      if (!isSeen && action.isHeld) action.cancel();
    }
  }
}
