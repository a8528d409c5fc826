import type { FilterVerdict } from '../../runtime/routing/route.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import { allOf } from '../../support/cleanups.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { seatingVerdict, seatsOf, type Seats, type SeatsHost } from './seats.js';

export type LostPadsHost = SeatsHost & Needs<'activations'>;

/** Whether the game tells its players apart. Pads take seats even in one that does not. */
export function namesPlayers(host: LostPadsHost): boolean {
  const seats = seatsOf(host);
  return (
    seats.isArranged ||
    seats.playerFollowers + seats.lobbies.size + seats.guests.size > 0 ||
    host.activations.all.some(({ player }) => player !== undefined)
  );
}

/** The lost pads that screens wait for, and the order in which presses fill their seats. */
class LostPads {
  /** Once for each screen that waits. */
  private readonly awaited: Unit[] = [];
  /** The pads that have connected during the wait. */
  private readonly returned = new Set<Unit>();
  /** Those that a press has seated during the wait, the latest first. */
  private seated: Unit[] = [];
  /** A swap keeps asking for the same pad, under its new seat. */
  private first: Unit | undefined;
  private stop: (() => void) | undefined;

  private readonly seats: Seats;

  constructor(private readonly host: LostPadsHost) {
    this.seats = seatsOf(host);
  }

  /** Lets a press fill a lost pad's seat until the returned function is called. */
  waitFor(unit: Unit): () => void {
    if (this.awaited.push(unit) === 1) this.stop = this.listen();
    return () => {
      remove(this.awaited, unit);
      if (!this.awaited.length) this.stop?.();
    };
  }

  /** The awaited pads, starting with the one whose seat the next press fills. */
  get queue(): Unit[] {
    const { units } = this.seats;
    const queue = [...new Set(this.awaited)]
      .filter((unit) => units.includes(unit))
      .sort((a, b) => +(b === this.first) - +(a === this.first) || a.player - b.player);
    return queue.sort((a, b) => +this.hasReturned(b) - +this.hasReturned(a));
  }

  /** A pad of its model is back, and needs only a press. */
  hasReturned({ id }: Unit): boolean {
    return [...this.returned].some((pad) => pad.isConnected && pad.player < 0 && pad.id === id);
  }

  /** The identical pad that it may be mixed up with: the one just seated, or else the next lost. */
  twinOf(unit: Unit): Unit | undefined {
    // Until a pad is back, there is nothing to mix up.
    const lost = this.hasReturned(unit) ? this.queue : [];
    return [...this.seated.filter((pad) => pad.isConnected), ...lost].find(
      ({ id, player }) => id === unit.id && player >= 0 && player !== unit.player,
    );
  }

  /** Exchanges the seats of a lost pad and its twin. The players' other devices stay. */
  swap(unit: Unit): void {
    const twin = this.twinOf(unit);
    if (!twin) return;
    const { player } = unit;
    this.first = unit;
    this.host.transaction.run(() => {
      unit.player = twin.player;
      this.seats.assign(twin, player);
    });
  }

  private listen(): () => void {
    const { seats } = this;
    const { units, router } = this.host;
    seats.awaitedBy = (pad) => {
      const queue = this.queue.filter(({ kind }) => kind === pad.kind);
      if (queue.length) this.seated.unshift(pad);
      return queue.find(({ id }) => id === pad.id) ?? queue[0];
    };
    return allOf(
      units.changes.add((unit) => unit.isConnected && this.returned.add(unit)),
      router.addFilter(({ signal }) => (signal.pressed ? this.takeOver(signal) : undefined)),
      () => {
        seats.awaitedBy = this.first = undefined;
        this.returned.clear();
        this.seated = [];
      },
    );
  }

  /** Where seats mean nothing, a pad that has one can stand in too. It keeps the lower of the two. */
  private takeOver(signal: Signal): FilterVerdict | undefined {
    const { unit, shape, isStale } = signal;
    if (unit.kind !== 'gamepad' || unit.player < 0 || unit.isMuted) return undefined;
    const [lost] = this.queue;
    if (!lost || isStale || shape === 'axis' || namesPlayers(this.host)) return undefined;
    if (lost.player < unit.player) this.seats.replace(lost, unit);
    else this.seats.assign(lost, NO_PLAYER);
    return seatingVerdict(signal);
  }
}

export const lostPadsOf = /* @__PURE__ */ onePer((host: LostPadsHost) => new LostPads(host));
