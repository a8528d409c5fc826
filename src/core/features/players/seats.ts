import {
  PREVENT,
  RESERVE,
  type Filter,
  type FilterVerdict,
  type Routed,
} from '../../runtime/routing/route.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { NO_PLAYER, isPad, type Unit } from '../../runtime/signals/unit.js';
import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { ECHO_MS, Echoes, type EchoesHost } from './echoes.js';

export type SeatsHost = EchoesHost & Needs<'errors' | 'resets' | 'transaction'>;

/** It comes after the other filters, which see a press as from a unit with no seat. */
const LAST = 1;

/** Keeps a press that took or left a seat from acting in the game, and from scrolling the page. */
export function seatingVerdict({ shape }: Signal): FilterVerdict {
  return shape === 'button' ? { ...RESERVE, claim: PREVENT } : {};
}

/** Which unit serves which player. With no lobby, pads sit down in the order of their first press. */
export class Seats {
  /** The units that took a seat. A lost one keeps it until another stands in. */
  readonly units: Unit[] = [];
  /** The players who joined on their own keys of a shared keyboard. */
  readonly guests = new Set<number>();
  /** Each open lobby hears the presses of pads with no seat, and decides who joins. */
  readonly lobbies = new Set<Filter>();
  /** A unit took, left or returned to a seat. It may be heard in the middle of routing. */
  readonly changes: Observers;
  /** While a screen waits for lost pads: the one whose seat a press of this unit takes. */
  awaitedBy: ((unit: Unit) => Unit | undefined) | undefined;
  /** A lobby or the game has seated someone. */
  isArranged = false;
  /** How many hooks and boundaries follow one player without a map. */
  playerFollowers = 0;
  readonly echoes: Echoes;

  constructor(private readonly host: SeatsHost) {
    this.changes = host.errors.createObservers();
    this.echoes = new Echoes(host);
    host.router.addFilter((routed) => this.notice(routed), LAST);
    host.resets.add(() => {
      this.guests.clear();
      this.isArranged = false;
      while (this.units[0]) this.assign(this.units[0], NO_PLAYER);
    });
    host.units.changes.add((unit) => {
      if (!unit.isConnected || this.units.includes(unit)) return;
      const alike = this.lostLike(unit);
      const parked =
        isPad(unit) && alike.find(({ isParked, slot }) => isParked && slot === unit.slot);
      const [lost, ...others] = parked ? [parked] : alike;
      // Identical units have identical ids, so only a press can tell whose this one is.
      if (others.some(({ player }) => player !== lost!.player)) unit.player = NO_PLAYER;
      else if (lost) this.replace(lost, unit);
    });
  }

  /** Seats a unit beside the player's others. `NO_PLAYER` unseats it. Call it inside a transaction. */
  assign(unit: Unit, player: number): void {
    remove(this.units, unit);
    if (player >= 0) this.units.push(unit);
    unit.player = player < 0 && unit.kind !== 'gamepad' ? 0 : player;
    this.changes.notify();
  }

  replace(lost: Unit, unit: Unit): void {
    remove(this.units, lost);
    this.assign(unit, lost.player);
  }

  /** The lowest seat that nobody has. */
  get vacancy(): number {
    let player = 0;
    while (this.guests.has(player) || this.units.some((unit) => unit.player === player)) player++;
    return player;
  }

  /** Seats a unit that has no seat, on its press. */
  private notice(routed: Routed): FilterVerdict | undefined {
    const { signal } = routed;
    const { unit, pressed, isStale, shape, time } = signal;
    // A raw axis may be a trigger or a pedal that rests at one end.
    if (unit.player >= 0 || !pressed || isStale || unit.isMuted || shape === 'axis')
      return undefined;
    const { echoes } = this;
    if (echoes.copies.has(signal)) return undefined;
    if (!echoes.twins.has(unit)) return this.seat(routed);
    // One copy that came too late would seat a twin for good, so the game must want another player.
    if (
      this.lobbies.size + this.playerFollowers ||
      this.awaitedBy ||
      routed.links.some(({ player }) => player)
    )
      this.seatUnlessCopied(routed, time);
    return undefined;
  }

  /** A twin's press may only be leading its original's, so it is seated once no copy can follow. */
  private seatUnlessCopied(routed: Routed, pressTime: number): void {
    const {
      echoes,
      host: { transaction },
    } = this;
    const { signal } = routed;
    const { unit } = signal;
    const run = () => this.seatUnlessCopied(routed, pressTime);
    if (echoes.isRecent(signal, transaction.time))
      transaction.timers.start({ at: transaction.time + ECHO_MS + 1, ignoresStalls: true, run });
    else if (echoes.twins.get(unit)! < pressTime && unit.player < 0 && unit.isConnected)
      this.seat(routed);
  }

  private seat(routed: Routed): FilterVerdict | undefined {
    const { unit } = routed.signal;
    const lost = this.awaitedBy?.(unit) ?? this.lostLike(unit)[0];
    if (lost) {
      this.replace(lost, unit);
      return seatingVerdict(routed.signal);
    }
    if (!this.lobbies.size) this.assign(unit, this.vacancy);
    return [...this.lobbies].map((admit) => admit(routed)).find(Boolean);
  }

  /** The lost units of the same model, lowest seat first. */
  private lostLike({ kind, id }: Unit): Unit[] {
    return this.units
      .filter((unit) => !unit.isConnected && unit.kind === kind && unit.id === id)
      .sort((a, b) => a.player - b.player);
  }
}

export const seatsOf = /* @__PURE__ */ onePer((host: SeatsHost) => new Seats(host));

/** Counts among the `playerFollowers` until the returned function is called. */
export function addPlayerFollower(host: SeatsHost): () => void {
  const seats = seatsOf(host);
  seats.playerFollowers++;
  return () => seats.playerFollowers--;
}
