import {
  ALWAYS_PREVENT,
  RESERVE,
  type FilterVerdict,
  type Routed,
} from '../../runtime/routing/route.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';
import type { Needs } from '../parts.js';

const ECHO_MS = 40;
/** The keys that Steam's desktop layout sends with a pad's buttons. */
const KEY_OF_BUTTON = /\.((Start|East)Escape|SouthEnter|NorthSpace|SelectTab|DPad(\w+)Arrow\3)$/;
/** It comes before the other filters, so that no capture or lobby gets a copy. */
const FIRST = -1;
const DROP: FilterVerdict = { ...RESERVE, claim: ALWAYS_PREVENT, isFinal: true };

export type EchoesHost = Needs<'scheduler' | 'units' | 'router'>;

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

  /** Make it before the pads start, so that it counts presses before they are polled. */
  constructor(private readonly host: EchoesHost) {
    const { scheduler, router, units } = host;
    scheduler.polls.add(() => (this.pressesBeforePoll = router.presses));
    router.addFilter((routed) => {
      const { pressed, unit } = routed.signal;
      const mayEcho = pressed && units.pads[0] && (unit.native || unit === units.keyboard);
      return mayEcho ? this.check(routed) : undefined;
    }, FIRST);
  }

  /** How late a copy may come: in a slow game, that is the next frame's poll. */
  get delay(): number {
    const { frameMs, frameAt, now } = this.host.scheduler;
    // The original may itself have made this frame a long one, as by opening a menu.
    return Math.max(ECHO_MS, Math.min(250, Math.max(frameMs, now - frameAt) * 1.25));
  }

  private check(press: Routed): FilterVerdict | undefined {
    const { signal } = press;
    const { unit, time } = signal;
    this.copies.delete(signal);
    this.originals = this.originals.filter(
      (other) => other !== press && time - other.signal.pressTime <= this.delay,
    );
    const original = this.originals.find((other) => this.isCopy(press, other));
    if (!original) return void this.originals.push(press);

    const source = original.signal.unit;
    this.copies.set(signal, source);
    if (unit.native && source.native) this.twins.set(unit.player < 0 ? unit : source, time);
    // The copy must still act where the original did nothing, or could not reach its player.
    const isNeeded = !original.claim || (unit.player >= 0 && isForOtherPlayer(press, original));
    return isNeeded ? undefined : DROP;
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
      ? isSuspect || shape === 'button'
      : isSuspect && unit.native.mapping !== source.native.mapping;
  }
}
