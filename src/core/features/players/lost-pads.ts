import { allOf } from '../../support/cleanups.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import { keepPress } from './seats.js';

/** Whether the game tells its players apart. Pads take seats even in one that does not. */
export function namesPlayers({ seats, activations }: Engine): boolean {
  return (
    seats.isArranged ||
    seats.namers + seats.lobbies.size + seats.guests.size > 0 ||
    [...activations.values()].some((all) => [...all].some(({ player }) => player !== undefined))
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

  constructor(private readonly engine: Engine) {}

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
    const { units } = this.engine.seats;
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
    const { engine } = this;
    const twin = this.twinOf(unit);
    if (!twin) return;
    const { player } = unit;
    this.first = unit;
    engine.batch(() => {
      unit.player = twin.player;
      engine.seats.assign(twin, player);
    });
  }

  private listen(): () => void {
    const { seats, devices, router } = this.engine;
    seats.awaitedBy = (pad) => {
      const queue = this.queue.filter(({ kind }) => kind === pad.kind);
      if (queue.length) this.seated.unshift(pad);
      return queue.find(({ id }) => id === pad.id) ?? queue[0];
    };
    return allOf(
      devices.changes.add((unit) => unit.isConnected && this.returned.add(unit)),
      router.filters.add((signal) => signal.pressed && this.takeOver(signal)),
      () => {
        seats.awaitedBy = this.first = undefined;
        this.returned.clear();
        this.seated = [];
      },
    );
  }

  /** Where seats mean nothing, a pad that has one can stand in too. It keeps the lower of the two. */
  private takeOver(signal: Signal): void {
    const { unit, shape, isStale } = signal;
    if (unit.kind !== 'gamepad' || unit.player < 0 || unit.isMuted) return;
    const [lost] = this.queue;
    if (!lost || isStale || shape === 'axis' || namesPlayers(this.engine)) return;
    keepPress(signal);
    if (lost.player < unit.player) this.engine.seats.replace(lost, unit);
    else this.engine.seats.assign(lost, NO_PLAYER);
  }
}

export const lostPadsOf = /* @__PURE__ */ onePer((engine: Engine) => new LostPads(engine));
