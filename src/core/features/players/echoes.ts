import {
  ALWAYS_PREVENT,
  RESERVE,
  type FilterVerdict,
  type Routed,
} from '../../runtime/routing/route.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';
import type { Needs } from '../parts.js';

export const ECHO_MS = 40;
const SLOW_FRAME_MS = 500;
/** The keys that Steam's desktop layout sends with a pad's buttons. */
const KEY_OF_BUTTON = /\.((Start|East)Escape|SouthEnter|NorthSpace|SelectTab|DPad(\w+)Arrow\3)$/;
/** It comes before the other filters, so that no capture or lobby gets a copy. */
const FIRST = -1;
const DROP: FilterVerdict = { ...RESERVE, claim: ALWAYS_PREVENT, isFinal: true };

export type EchoesHost = Needs<'scheduler' | 'units' | 'router'>;

const isUnseated = ({ player }: Unit) => player < 0;

const isForOtherPlayer = ({ links }: Routed, { signal: { unit } }: Routed) =>
  links.some(({ isOpen, player = unit.player }) => isOpen && player !== unit.player);

/** Whether a key may be one that a pad sent with its button. A second player's own key is not. */
const isKeyOf = (key: Routed, button: Routed) =>
  !isForOtherPlayer(key, button) &&
  (KEY_OF_BUTTON.test(button.signal.control + key.signal.control) ||
    key.links.some(
      ({ source: { action } }) =>
        action.isButton && button.links.some(({ source }) => source.action === action),
    ));

/** Whether a copy would only help to hold what its original holds, which presses nothing again. */
const onlyJoins = ({ links }: Routed, original: Routed) =>
  links.some(({ isOpen }) => isOpen) &&
  links.every(
    ({ isOpen, source }) =>
      !isOpen || original.links.some((link) => link.isOn && link.source.action === source.action),
  );

/**
 * Makes one press of two reports. Steam Input and similar drivers show a pad twice, or send a key
 * with each of its buttons. The first report acts at once, and its copy is kept from the game.
 */
export class Echoes {
  /** Pads with no seat that have copied another, with when they last copied or were copied. */
  readonly twins = new WeakMap<Unit, number>();
  /** For each signal whose latest press was a copy, the unit that it copied. */
  readonly copies = new WeakMap<Signal, Unit>();
  private originals: Routed[] = [];
  private pressesBeforePoll = 0;
  private pressesBeforeLastFrame = Infinity;

  /** Make it before the pads start, so that it counts presses before they are polled. */
  constructor({ scheduler, router, units }: EchoesHost) {
    let frame = 0;
    let pressesBeforeFrame = Infinity;
    scheduler.polls.add(() => {
      this.pressesBeforePoll = router.presses;
      if (frame === scheduler.frameCount) return;
      frame = scheduler.frameCount;
      this.pressesBeforeLastFrame = pressesBeforeFrame;
      pressesBeforeFrame = router.presses;
    });
    router.addFilter((routed) => {
      const { pressed, unit, shape } = routed.signal;
      const isSource = unit.native || (unit === units.keyboard && units.pads[0]);
      // Only a twin, which has no seat, copies a stick. Skipping the rest keeps frames free of garbage.
      const mayEcho = pressed && isSource && (shape === 'button' || units.pads.some(isUnseated));
      return mayEcho ? this.check(routed) : undefined;
    }, FIRST);
  }

  /** Whether a copy of this press may still come: within a moment, or by the end of the next frame. */
  isRecent({ pressTime, pressNumber }: Signal, now: number): boolean {
    return now - pressTime <= (pressNumber > this.pressesBeforeLastFrame ? SLOW_FRAME_MS : ECHO_MS);
  }

  private check(press: Routed): FilterVerdict | undefined {
    const { signal } = press;
    const { unit, time } = signal;
    this.copies.delete(signal);
    this.originals = this.originals.filter(
      (other) => other !== press && this.isRecent(other.signal, time),
    );
    const original = this.originals.find((other) => this.isCopy(press, other));
    if (!original) return void this.originals.push(press);

    const source = original.signal.unit;
    this.copies.set(signal, source);
    if (unit.native && source.native) this.twins.set(unit.player < 0 ? unit : source, time);
    // The copy must still act where the original did nothing, or could not reach its player.
    const isNeeded = !original.claim || (unit.player >= 0 && isForOtherPlayer(press, original));
    return isNeeded || onlyJoins(press, original) ? undefined : DROP;
  }

  private isCopy(copy: Routed, original: Routed): boolean {
    const { unit, control, shape, time } = copy.signal;
    const { unit: source, down, pressTime, pressNumber } = original.signal;
    const isSamePlayer = unit.player === source.player && unit.player >= 0;
    const isSuspect = unit.player < 0 || (source.player < 0 && this.twins.has(source));
    // A test's clock stands still, so there one time need not be one moment.
    const isSameTime = time === pressTime;
    if (unit === source || !(isSamePlayer || isSuspect) || (isSameTime && !down)) return false;
    if (!unit.native) return isKeyOf(copy, original);
    if (!source.native) return isKeyOf(original, copy);
    if (isSameTime && pressNumber <= this.pressesBeforePoll) return false;
    // A twin with another layout has other names for its controls. A wheel and its pedals have
    // axes of one name.
    return control === original.signal.control
      ? shape === 'button' || (isSuspect && (copy.signal.pressed & down) !== 0)
      : isSuspect && unit.native.mapping !== source.native.mapping;
  }
}
