/** Steam Input and similar drivers show one pad twice, and each press then comes from both. */
import type { PadUnit } from '../../devices/gamepad/pad-unit.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';

/** Presses this close make a pad a suspect. Two people rarely manage it. */
const SUSPECT_MS = 10;
/** A suspect's press may lead or trail the original's by this much. */
const ECHO_MS = 50;

const suspects = /* @__PURE__ */ new WeakSet<Unit>();
/** The number of presses that came before each engine's latest poll of the pads. */
export const pressesBeforePoll = /* @__PURE__ */ new WeakMap<object, { count: number }>();

/** The presses on seated pads, at most `ms` from `time`, that a signal may be a copy of. */
function originals({ unit, control }: Signal, time: number, ms: number): Signal[] {
  const mapping = (unit as Partial<PadUnit>).native?.mapping;
  return unit.engine.pads.flatMap((pad) =>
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

/** Calls back if a press is its pad's own: at once, or for a suspect when no echo has come. */
export function unlessMirrored(signal: Signal, callback: () => void): void {
  const { unit, time } = signal;
  const { engine } = unit;
  if (suspects.has(unit)) {
    engine.scheduler.startTimer({
      at: time + ECHO_MS,
      run() {
        if (unit.player >= 0 || !unit.isConnected || originals(signal, time, ECHO_MS)[0]) return;
        suspects.delete(unit);
        callback();
      },
    });
    return;
  }
  // Two polls at one time are a clock that stands still, which tells nothing of who pressed.
  const before = pressesBeforePoll.get(engine)?.count ?? 0;
  const isCopy = originals(signal, time, SUSPECT_MS).some(
    (other) => other.down && (other.pressNumber > before || other.pressTime !== time),
  );
  if (isCopy) suspects.add(unit);
  else callback();
}
