import { toModifiers } from '../../model/controls/keys.js';
import type { Chord } from '../../model/controls/names.js';
import { HORIZONTAL, LEFT, RIGHT, UP } from '../../model/controls/resolve.js';
import type { Routed } from '../../runtime/routing/route.js';
import { RESERVED_ENTIRELY } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Timer } from '../../runtime/time/timers.js';
import type { Needs } from '../parts.js';
import { AxisRests } from './axis-rest.js';
import { MouseIntent } from './mouse-intent.js';

/** What the player did: some buttons, or one side of a stick or axis, or a movement. */
export interface Gesture {
  readonly chord: Chord | undefined;
  /** The whole stick or movement, and the whole axis, that it was part of. */
  readonly plane?: string;
  readonly axis?: string;
  readonly isPositive?: boolean;
}

export interface GestureHost {
  readonly device: string;
  readonly wantsMotion: boolean;
  readonly backControls: readonly string[];
  /** Multiplies the times that tell a tap from a hold. */
  readonly timeScale: number;
  onGesture(gesture: Gesture): void;
  onCancel(): void;
}

/** A tap of Escape or the pad's back cancels, and holding it this long binds it. */
const BIND_BACK_MS = 800;
/** Holding any other button this long cancels, for devices that have neither. */
const HOLD_TO_CANCEL_MS = 2500;

const groupOf = ({ unit }: Signal): string => (unit.kind === 'mouse' ? 'keyboard' : unit.kind);

export function modifierNames(bits: number): unknown[] {
  const { control, shift, alt, meta } = toModifiers(bits);
  return [control && 'Control', alt && 'Alt', meta && 'Meta', shift && 'Shift'].filter(Boolean);
}

/** Turns raw controls into one deliberate gesture at a time. */
export class GestureReader implements Timer {
  at = 0;
  private held: Signal[] = [];
  private readonly rests: AxisRests;
  private readonly mouse: MouseIntent;

  constructor(
    private readonly parts: Needs<'transaction' | 'routes' | 'router' | 'page'>,
    private readonly host: GestureHost,
  ) {
    this.rests = new AxisRests(parts.routes.live.map(({ signal }) => signal));
    this.mouse = new MouseIntent(parts, (plane) => this.finish({ chord: undefined, plane }));
  }

  hear({ signal, reservedFor }: Routed): void {
    const { device } = this.host;
    const { unit, shape } = signal;
    // A click on a button of the page, such as Cancel, is not for binding.
    if (unit.isMuted || signal.isStale || (signal.pressed && reservedFor === RESERVED_ENTIRELY))
      return;
    if (groupOf(signal) !== device) {
      if (signal.pressed && shape === 'button' && unit.kind !== 'touch') this.host.onCancel();
    } else if (shape === 'button') {
      this.hearButton(signal);
    } else if (shape === 'delta') {
      if (this.host.wantsMotion && signal.control !== 'Mouse.Wheel') this.mouse.hearMotion(signal);
    } else if (shape !== 'point') {
      this.hearAxis(signal);
    }
  }

  close(): void {
    this.stop();
    this.mouse.stop();
  }

  private stop(): void {
    this.held = [];
    this.parts.transaction.timers.stop(this);
  }

  /** A single button has been held for long. */
  run(): void {
    if (this.host.backControls.includes(this.held[0]!.control)) this.finish();
    else this.host.onCancel();
  }

  private hearButton(signal: Signal): void {
    const { timers } = this.parts.transaction;
    const isBack = this.host.backControls.includes(signal.control);
    // It may be the rest of a double-click on the slot, which is known by the time of its release.
    const mayBeRepeat = signal.control === 'Mouse.Left';
    if (signal.released && this.held.includes(signal)) {
      if (signal.isCanceled || (mayBeRepeat && this.mouse.isRepeatedClick)) this.stop();
      else if (isBack && this.held.length === 1) this.host.onCancel();
      else this.finish();
    }
    if (!signal.pressed || signal.control === 'Mouse.DoubleClick') return;
    if (this.host.wantsMotion && signal.control.startsWith('Mouse.Wheel'))
      return this.finish({ chord: signal.control as Chord, plane: 'Mouse.Wheel' });

    this.held.push(signal);
    timers.stop(this);
    // A key ends its chord at once. A pad's buttons can come in any order, so a release ends theirs.
    if (groupOf(signal) === 'keyboard' && !isBack)
      return signal.modifier || mayBeRepeat ? undefined : this.finish();
    if (this.held.length > 1) return;
    this.at = signal.time + (isBack ? BIND_BACK_MS : HOLD_TO_CANCEL_MS) * this.host.timeScale;
    timers.start(this);
  }

  private hearAxis(signal: Signal): void {
    const { control, pressed, x, y } = signal;
    if (signal.shape === 'axis') {
      const push = this.rests.pushOf(signal);
      const chord = `${control}${push > 0 ? 'Positive' : 'Negative'}` as Chord;
      // Linux gives a hat as two axes, which have just been heard as the d-pad.
      const isHat = this.held.some((it) => it.control.includes('DPad') && it.unit === signal.unit);
      if (push && !(isHat && Math.abs(x) === 1))
        this.finish({
          chord,
          isPositive: push > 0,
          ...(this.rests.isCentred(signal) && { axis: control }),
        });
      return;
    }
    const isHorizontal = Math.abs(x) > Math.abs(y);
    const side = pressed & (isHorizontal ? HORIZONTAL : ~HORIZONTAL);
    if (!side) return;
    const suffix = side === RIGHT ? 'Right' : side === LEFT ? 'Left' : side === UP ? 'Up' : 'Down';
    this.finish({
      chord: (control + suffix) as Chord,
      plane: control,
      axis: control + (isHorizontal ? 'X' : 'Y'),
      isPositive: (isHorizontal ? x : y) > 0,
    });
  }

  /** Reports the held buttons, with whatever ended the gesture. */
  private finish(last?: Gesture): void {
    const buttons = this.held.filter(({ modifier }) => !modifier).map(({ control }) => control);
    const isLoneModifier = !last && !buttons.length && this.held.length === 1;
    const bits = this.held.reduce(
      (all, { modifier }) => all | modifier,
      this.host.device === 'keyboard' ? this.parts.router.modifiers : 0,
    );
    const first = isLoneModifier ? [this.held[0]!.control] : [...modifierNames(bits), ...buttons];
    const join = (name: string | undefined) => name && [...first, name].join('+');
    this.stop();
    this.host.onGesture(
      last
        ? {
            ...last,
            chord: join(last.chord) as Chord,
            plane: join(last.plane),
            axis: join(last.axis),
          }
        : { chord: first.join('+') as Chord },
    );
  }
}
