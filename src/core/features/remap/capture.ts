import { keepKeys } from '../../devices/page/keep-keys.js';
import type { Chord } from '../../model/controls/names.js';
import { resolveControl } from '../../model/controls/resolve.js';
import { chordShape, chordsOf, deviceGroupOf, isScaled } from '../../model/maps/bindings.js';
import type { Action, Binding } from '../../model/maps/types.js';
import type { CaptureState, Direction, SlotRef } from '../../model/remap/types.js';
import { ALWAYS_PREVENT, type FilterVerdict, type Routed } from '../../runtime/routing/route.js';
import { RESERVED_ENTIRELY } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Timer } from '../../runtime/time/timers.js';
import { Layer, layersOf } from '../layers/layers.js';
import type { Needs } from '../parts.js';
import { GestureReader, type Gesture } from './gestures.js';

/** How long a stick that is still pushed is kept from the game after the capture. */
const LINGER_MS = 1500;

export const RESERVE_AND_PREVENT: FilterVerdict = {
  reservedFor: RESERVED_ENTIRELY,
  claim: ALWAYS_PREVENT,
};

export type CaptureHost = Needs<
  'peers' | 'transaction' | 'scopeChanges' | 'units' | 'routes' | 'router' | 'page'
>;

const isEdgeOrMotion = ({ pressed, released, shape }: Signal) =>
  pressed || released || shape === 'delta';

export interface CaptureOptions {
  readonly target: SlotRef;
  readonly action: Action;
  readonly player: number | undefined;
  readonly timeout: number;
  readonly timeScale: number;
  readonly backButton: string;
  onChange(): void;
  onEnd(result: Binding | 'canceled' | 'timed-out'): void;
}

function directionsOf({ kind, bindings }: Action): Direction[] {
  if (kind === 'button') return [];
  if (kind !== 'axis') return ['up', 'left', 'down', 'right'];
  // An axis that the game binds to single buttons, such as a throttle, has one direction.
  const isOneWay = (binding: Binding) => {
    const chord = isScaled(binding) ? binding.control : binding;
    return (
      typeof chord === 'string' &&
      chord.split('+').every((name) => resolveControl(name)?.shape === 'button')
    );
  };
  return bindings.length && bindings.every(isOneWay) ? [] : ['negative', 'positive'];
}

/** A vector's default points and deltas on one kind of device. */
const motionsOf = ({ kind, bindings }: Action, device: string): Binding[] =>
  bindings.filter(
    (binding) =>
      kind === 'vector' &&
      deviceGroupOf(binding) === device &&
      /point|delta/.test(chordShape(chordsOf(binding)[0]![0]) ?? ''),
  );

/** One attempt to read a binding from the player, while no input reaches the game or the menu. */
export class Capture implements Timer {
  at = 0;
  private readonly gestures: GestureReader;
  private readonly layer = new Layer(undefined, true);
  private readonly directions: readonly Direction[];
  private readonly motions: readonly Binding[];
  private readonly chords: Chord[] = [];
  private readonly cleanups: (() => void)[];
  private opener: Signal | undefined;
  private lastPushed: Signal | undefined;
  private pending: Chord | undefined;
  private secondsLeft = 0;
  private hasEnded = false;

  constructor(
    private readonly host: CaptureHost,
    private readonly options: CaptureOptions,
  ) {
    const { transaction, scopeChanges, units, routes, router } = host;
    this.directions = directionsOf(options.action);
    this.motions = motionsOf(options.action, options.target.device);
    this.opener = routes.live
      .map(({ signal }) => signal)
      .find(
        ({ down, shape, pressNumber }) =>
          down && shape === 'button' && pressNumber === router.presses,
      );
    this.gestures = new GestureReader(host, {
      device: options.target.device,
      backControls: ['Escape', options.backButton],
      timeScale: options.timeScale,
      wantsMotion: options.action.kind === 'delta' || this.motions.length > 0,
      onGesture: (gesture) => this.take(gesture),
      onCancel: () => this.end('canceled'),
    });
    this.cleanups = [
      // A dialog around the controls screen would close on Escape, and may stop other keys.
      keepKeys(host.page, () => !this.hasEnded && !this.isOthers(units.keyboard)),
      // Tab, Space and the function keys must not act on the page either.
      router.addFilter((routed) =>
        isEdgeOrMotion(routed.signal) && this.hear(routed) ? RESERVE_AND_PREVENT : undefined,
      ),
      // An axis tells where it rests by the values in between.
      router.observers.add((routed) => isEdgeOrMotion(routed.signal) || this.hear(routed)),
      router.cancellations.add(() => this.end('canceled')),
      // The next press is meant for the screen that interrupts, or to bring the lost device back.
      scopeChanges.add(() => this.end('canceled')),
      units.changes.add((unit) => {
        if (!unit.isConnected && unit.kind === options.target.device && !this.isOthers(unit))
          this.end('canceled');
      }),
    ];
    transaction.run(() => {
      this.cleanups.push(
        layersOf(host).attach(this.layer, { modal: true, player: options.player }),
      );
      this.restartCountdown();
    });
  }

  get state(): CaptureState {
    return {
      target: this.options.target,
      status: this.opener ? 'waiting' : 'listening',
      direction: this.directions[this.chords.length],
      steps: this.directions.map((direction, index) => ({ direction, chord: this.chords[index] })),
      secondsLeft: this.secondsLeft,
      pending: this.pending,
    };
  }

  /** A second has passed, or the lingering is over. */
  run(): void {
    if (this.hasEnded) return this.release();
    if (!--this.secondsLeft) return this.end('timed-out');
    this.startTimer(1000);
    this.changed();
  }

  end(result: Binding | 'canceled' | 'timed-out'): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.gestures.close();
    this.host.transaction.run(() => {
      this.host.transaction.defer(() => this.options.onEnd(result));
      if (this.lastPushed?.down) this.startTimer(LINGER_MS);
      else this.host.transaction.defer(() => this.release());
    });
  }

  /** Returns whether the signal is a press that was kept from the game. */
  private hear(routed: Routed): boolean {
    const { signal } = routed;
    if (this.hasEnded) {
      if (signal === this.lastPushed && !signal.down)
        this.host.transaction.defer(() => this.release());
      return false;
    }
    // The other players play on.
    if (this.isOthers(signal.unit)) return false;
    const isKept =
      signal.shape === 'button' && signal.pressed > 0 && routed.reservedFor !== RESERVED_ENTIRELY;
    if (signal.pressed && signal.shape !== 'button') this.lastPushed = signal;
    if (!this.opener) {
      this.gestures.hear(routed);
    } else if (!this.opener.down) {
      this.opener = undefined;
      this.changed();
    }
    return isKept;
  }

  private isOthers({ kind, player: owner }: Signal['unit']): boolean {
    const { player } = this.options;
    const isOfPad = kind === 'gamepad' || kind === 'gyro';
    return isOfPad && player !== undefined && owner >= 0 && owner !== player;
  }

  private take({ chord, plane, axis, isPositive }: Gesture): void {
    const { chords, directions } = this;
    // Control alone is how a player silences a screen reader, so it counts only the second time.
    const isLoneControl = chord === 'ControlLeft' || chord === 'ControlRight';
    this.pending = isLoneControl && chord !== this.pending ? chord : undefined;
    if (this.pending) return this.changed();
    const isFirst = !chords.length;
    // A movement gives a vector back its default, since it cannot tell a point from a delta.
    if (isFirst && !chord && this.motions[0]) return this.end(this.motions[0]);
    const isWheelTurn = this.motions.length > 0 && plane?.endsWith('Mouse.Wheel');
    if (isFirst && directions.length === 4 && plane && !isWheelTurn)
      return this.end(plane as Chord);
    // The first direction that is asked for is the negative one.
    if (isFirst && directions.length === 2 && axis)
      return this.end(isPositive ? { control: axis as Chord, invertX: true } : (axis as Chord));
    if (!chord || chords.includes(chord)) return;
    if (!directions.length) return this.end(chord);
    if (chords.push(chord) < directions.length) {
      this.restartCountdown();
      return this.changed();
    }
    const isDPad = chords.join() === 'Pad.DPadUp,Pad.DPadLeft,Pad.DPadDown,Pad.DPadRight';
    this.end(
      isDPad
        ? 'Pad.DPad'
        : (Object.fromEntries(
            directions.map((direction, i) => [direction, chords[i]]),
          ) as unknown as Binding),
    );
  }

  private changed(): void {
    this.host.transaction.defer(() => this.options.onChange());
  }

  private restartCountdown(): void {
    this.secondsLeft = Math.ceil(this.options.timeout / 1000);
    if (this.secondsLeft < Infinity)
      this.startTimer(this.options.timeout - 1000 * (this.secondsLeft - 1));
  }

  private startTimer(ms: number): void {
    this.at = this.host.transaction.time + ms;
    this.host.transaction.timers.start(this);
  }

  private release(): void {
    for (const cleanup of this.cleanups) cleanup();
    this.host.transaction.timers.stop(this);
  }
}
