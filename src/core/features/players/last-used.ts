import type { Routed } from '../../runtime/routing/route.js';
import { RESERVED_FOR_TEXT_FIELD } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { Unit } from '../../runtime/signals/unit.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { seatsOf, type SeatsHost } from './seats.js';

/** A mouse is in use once it gets this far, in pixels, from where it was a moment ago. */
const TRAVEL_PIXELS = 40;
const TRAVEL_MS = 300;

export type LastUsedHost = SeatsHost & Needs<'page'>;

interface Use {
  readonly unit: Unit;
  /** The player who used it, if that is not its own: one who shares the keyboard. */
  readonly guest: number | undefined;
}

const playerOf = ({ unit, guest }: Use) => guest ?? unit.player;

/** Follows which unit each player used last. A press counts; drift and a bumped desk do not. */
class LastUsed {
  /** `unitOf` may answer differently. It is heard in the middle of routing. */
  readonly changes: Observers;
  /** The latest first. */
  private uses: Use[] = [];
  private readonly knownAxes = new WeakSet<Signal>();
  private readonly travel = { x: 0, y: 0, since: -Infinity };

  constructor(private readonly host: LastUsedHost) {
    const { errors, transaction, router, units, page } = host;
    this.changes = errors.createObservers();
    // The presses from before anyone asked still show in the signals.
    [units.keyboard, units.mouse, units.named('Touch'), ...units.connected]
      .flatMap((unit) => [...(unit?.signals.values() ?? [])])
      .filter(
        ({ pressNumber, pressTime, shape }) =>
          pressNumber && pressTime >= page.startTime && shape !== 'axis',
      )
      .sort((a, b) => a.pressNumber - b.pressNumber)
      .forEach(({ unit }) => this.notice(unit));
    const finger = new Unit(transaction, { name: 'Touch', controls: {} });
    if (page.pressesAtTouch === router.presses) this.notice(units.named('Touch') ?? finger);
    page.touches.add((unit) => this.notice(unit ?? finger));
    router.observers.add((routed) => this.isDeliberate(routed) && this.credit(routed));
    seatsOf(host).changes.add(this.changes.notify);
    host.resets.add(() => (this.uses = []));
  }

  /**
   * The unit that a player, or else anyone, used last. It may have been unplugged since. For a
   * player who has used none, it is one that was given to them. With `mustBeSeated`, a device
   * that has not joined speaks for nobody.
   */
  unitOf(player?: number, mustBeSeated = false): Unit | undefined {
    const { units, guests } = seatsOf(this.host);
    const { keyboard, mouse } = this.host.units;
    if (player === undefined) return this.uses[0]?.unit;
    const isSeated = (unit: Unit) =>
      (unit.player === player && units.includes(unit)) || (unit === keyboard && guests.has(player));
    const counts = ({ unit }: Use) => !mustBeSeated || isSeated(unit === mouse ? keyboard : unit);
    return (
      this.uses.find((use) => playerOf(use) === player && counts(use))?.unit ??
      units.find((unit) => unit.player === player) ??
      (guests.has(player) ? keyboard : undefined)
    );
  }

  /** Counts a unit as used now. For input that makes no press, such as a finger on the page. */
  notice(unit: Unit, guest?: number): void {
    const latest = this.uses[0];
    if (latest?.unit !== unit || latest.guest !== guest) this.promote({ unit, guest });
  }

  private promote(latest: Use): void {
    const isOutdated = (use: Use) =>
      use.unit.isConnected
        ? use.unit === latest.unit && use.guest === latest.guest
        : playerOf(use) < 0 || playerOf(use) === playerOf(latest);
    this.uses = [latest, ...this.uses.filter((use) => !isOutdated(use))];
    this.changes.notify();
  }

  /** A key on a shared keyboard speaks for the player whose action it is. */
  private credit({ signal: { unit }, links }: Routed): void {
    let guest: number | undefined;
    for (let i = 0; i < links.length; i++) {
      const { player } = links[i]!.source.action.activation;
      if (links[i]!.wonSides && player !== undefined && player !== unit.player) guest = player;
    }
    this.notice(unit.owner ?? unit, guest);
  }

  private isDeliberate({ signal, reservedFor }: Routed): boolean {
    const { unit, shape } = signal;
    // A phone or pad moves in the hands that use it, and a phone's keyboard types into fields.
    const isSensor = unit.kind === 'tilt' || unit.kind === 'gyro';
    if (unit.isMuted || isSensor || reservedFor === RESERVED_FOR_TEXT_FIELD) return false;
    // A pad's copy of a key shows that the key came from the pad. Any other copy shows nothing.
    if (seatsOf(this.host).echoes.copies.get(signal)?.native) return false;
    if (shape === 'delta') return this.hasTraveled(signal);
    if (shape === 'axis' && unit.kind === 'gamepad' && !this.knownAxes.has(signal)) {
      // The first report of a raw axis may be a trigger that rests at one end.
      this.knownAxes.add(signal);
      return false;
    }
    return signal.pressed > 0 && !signal.isStale;
  }

  private hasTraveled(signal: Signal): boolean {
    const { travel } = this;
    if (signal.time - travel.since > TRAVEL_MS) {
      travel.x = travel.y = 0;
      travel.since = signal.time;
    }
    travel.x += signal.x;
    travel.y += signal.y;
    return travel.x * travel.x + travel.y * travel.y >= TRAVEL_PIXELS * TRAVEL_PIXELS;
  }
}

/** It starts on the first call, so call it from an effect, not in render. */
export const lastUsedOf = /* @__PURE__ */ onePer((host: LastUsedHost) => new LastUsed(host));
