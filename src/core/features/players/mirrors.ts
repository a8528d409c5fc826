import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';
import type { Needs } from '../parts.js';

/** Presses this close make a pad a suspect. Two people rarely manage it. */
const SUSPECT_MS = 10;
/** A suspect's press may lead or trail the original's by this much. */
const ECHO_MS = 50;

export type MirrorsHost = Needs<'transaction' | 'scheduler' | 'units' | 'router'>;

/** Steam Input and similar drivers show one pad twice, and each press then comes from both. */
export class Mirrors {
  private readonly suspects = new WeakSet<Unit>();
  private pressesBeforePoll = 0;

  /** Make it before the pads start, so that it counts before they are polled. */
  constructor(private readonly host: MirrorsHost) {
    host.scheduler.polls.add(() => (this.pressesBeforePoll = host.router.presses));
  }

  /** Whether a press is its pad's own. For a suspect it says no, and calls back if no echo comes. */
  isOwn(signal: Signal, onLateProof: () => void): boolean {
    const { suspects } = this;
    const { unit, time } = signal;
    if (suspects.has(unit)) {
      const run = () => {
        if (unit.player >= 0 || !unit.isConnected || this.originals(signal, time, ECHO_MS)[0])
          return;
        suspects.delete(unit);
        onLateProof();
      };
      this.host.transaction.timers.start({ at: time + ECHO_MS, ignoresStalls: true, run });
      return false;
    }
    // Two polls at one time are a clock that stands still, which tells nothing of who pressed.
    const isCopy = this.originals(signal, time, SUSPECT_MS).some(
      (other) =>
        other.down && (other.pressNumber > this.pressesBeforePoll || other.pressTime !== time),
    );
    if (isCopy) suspects.add(unit);
    return !isCopy;
  }

  /** The presses on seated pads, at most `ms` from `time`, that a signal may be a copy of. */
  private originals({ unit, control }: Signal, time: number, ms: number): Signal[] {
    const mapping = unit.native?.mapping;
    return this.host.units.pads.flatMap((pad) =>
      [...pad.signals.values()].filter(
        (other) =>
          pad.player >= 0 &&
          other.pressNumber &&
          Math.abs(other.pressTime - time) <= ms &&
          // A copy with another layout has other names for its controls.
          (other.control === control || (mapping !== undefined && pad.native.mapping !== mapping)),
      ),
    );
  }
}
