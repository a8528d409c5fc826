import { KEPT_FROM_ALL, type Signal } from '../../runtime/signals/signal.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import { Observers } from '../../support/observers.js';
import { unlessMirrored } from './mirrors.js';

/** Keeps a press that took or left a seat from also acting in the game. */
export function keepPress(signal: Signal): void {
  if (signal.down && signal.shape === 'button') signal.keptBy = KEPT_FROM_ALL;
}

/** Which unit serves which player. With no lobby, pads sit down in the order of their first press. */
export class Seats {
  /** The units that took a seat. A lost one keeps it until another stands in. */
  readonly units: Unit[] = [];
  /** The players who joined on their own keys of a shared keyboard. */
  readonly guests = new Set<number>();
  /** Each open lobby hears the presses of pads with no seat, and decides who joins. */
  readonly lobbies: Observers<Signal>;
  /** A unit took, left or returned to a seat. It may be heard in the middle of routing. */
  readonly changes: Observers;
  /** While a screen waits for lost pads: the one whose seat a press of this unit takes. */
  awaitedBy: ((unit: Unit) => Unit | undefined) | undefined;
  /** A lobby or the game has seated someone. */
  isArranged = false;
  /** How many hooks and boundaries follow one player without a map. */
  namers = 0;

  constructor(private readonly engine: Engine) {
    this.lobbies = new Observers(engine.errors.report);
    this.changes = new Observers(engine.errors.report);
    engine.devices.changes.add((unit) => {
      if (!unit.isConnected || this.units.includes(unit)) return;
      const [lost, ...others] = this.lostLike(unit);
      // Identical units have identical ids, so only a press can tell whose this one is.
      if (others.some(({ player }) => player !== lost!.player)) unit.player = NO_PLAYER;
      else if (lost) this.replace(lost, unit);
    });
  }

  /** Seats a unit beside the player's others. `NO_PLAYER` unseats it. Call it inside a batch. */
  assign(unit: Unit, player: number): void {
    remove(this.units, unit);
    if (player >= 0) this.units.push(unit);
    unit.player = player < 0 && unit.kind !== 'gamepad' ? 0 : player;
    this.engine.router.invalidate();
    this.changes.notify();
  }

  /** Counts among the `namers` until the returned function is called. */
  addNamer(): () => void {
    this.namers++;
    return () => this.namers--;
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

  /** Hears a press from a unit that has no seat. */
  notice(signal: Signal): void {
    const { unit } = signal;
    // A raw axis may be a trigger or a pedal that rests at one end.
    if (unit.isMuted || signal.shape === 'axis') return;
    unlessMirrored(signal, () => {
      const lost = this.awaitedBy?.(unit) ?? this.lostLike(unit)[0];
      if (lost) {
        keepPress(signal);
        this.replace(lost, unit);
      } else if (this.lobbies.size) this.lobbies.notify(signal);
      else this.assign(unit, this.vacancy);
    });
  }

  /** The lost units of the same model, lowest seat first. */
  private lostLike({ kind, id }: Unit): Unit[] {
    return this.units
      .filter((unit) => !unit.isConnected && unit.kind === kind && unit.id === id)
      .sort((a, b) => a.player - b.player);
  }
}
