import { ALL_SIDES, DOWN, LEFT, RIGHT, UP, type Part } from '../../model/controls/resolve.js';
import type { Processor, ProcessorContext } from '../../model/maps/processor.js';
import type { Action, Binding } from '../../model/maps/types.js';
import type { Signal } from '../signals/signal.js';
import type { Recipient } from './recipient.js';

/** An action with one player's bindings and settings. With no `player`, it serves everyone else. */
export interface Variant {
  readonly player: number | undefined;
  readonly definition: Action;
  /** The player has their own keys for the action, on a keyboard that belongs to another player. */
  readonly sharesKeyboard: boolean;
}

/** A processor that also sees the signal, as the dead zone must. */
export type SignalProcessor = (...args: [...Parameters<Processor>, signal: Signal]) => void;

/** One binding of one action, as the sources that feed it. */
export interface CompiledBinding {
  /** Bindings with equal keys compile alike, so a rebind can keep those that have not changed. */
  key: string;
  readonly binding: Binding;
  variant: Variant;
  readonly sources: Source[];
  readonly scaleX: number;
  readonly scaleY: number;
  /** The processors that the action's options give this binding, in order. */
  processors: readonly SignalProcessor[];
}

/** An action's interest in one physical control. */
export interface Source extends ProcessorContext {
  readonly action: Recipient;
  readonly binding: CompiledBinding;
  /** The name to report, when the action is bound to some sides of the control only. */
  readonly alias: string | undefined;
  readonly sides: number;
  /** The direction that the control pushes in a composite such as WASD, or 0. */
  readonly direction: number;
  /** The other controls of the chord. Each lists its alternatives, such as left and right Shift. */
  readonly others: readonly (readonly Part[])[];
  /** The modifier keys among `others`, as bits. */
  readonly modifiers: number;
  /** The source is part of a chord, and its control must be pressed last. */
  readonly isOrdered: boolean;
}

/** Joins a source to one unit's signal. With several pads, a source has several links. */
export class Link {
  /** No mask, modal layer or other `Obstacle` blocks the link. */
  isOpen = false;
  /** The sides that no higher layer or longer chord takes. */
  wonSides = 0;
  /** The sides whose press a chord took, and keeps until the release. */
  chordSides = 0;
  /** The sides whose press is delayed, in case it becomes part of a simultaneous chord. */
  delayedSides = 0;
  /** The sides that feed the action. */
  heardSides = 0;
  /** The link is feeding the action. */
  isOn = false;
  /** The link got the start of the current press. */
  hasPress = false;
  /** How many changes the action had made when this link came on. */
  onSince = 0;
  // These fields are copied from the activation, so that each event can read them quickly.
  isGlobal = false;
  isPassive = false;
  rank = 0;
  priority = 0;
  player: number | undefined = undefined;
  /** The signal's value in the action's terms. */
  x = 0;
  y = 0;

  constructor(
    readonly source: Source,
    readonly signal: Signal,
  ) {}

  /** The number of the latest press among the source's sides. */
  get pressNumber(): number {
    return this.signal.pressNumberOf(this.source.sides);
  }

  get pressTime(): number {
    return this.signal.pressTimeOf(this.source.sides);
  }

  /** Returns the sides that the link has won, except those that a chord has taken or delayed. */
  findAudibleSides(): number {
    const { sides, action } = this.source;
    const { ignoredPress } = action.activation;
    const isIgnored =
      ignoredPress > 0 && this.signal.down & sides && ignoredPress === this.pressNumber;
    return isIgnored ? 0 : this.wonSides & ~this.chordSides & ~this.delayedSides;
  }

  sample(): void {
    const { sides, direction } = this.source;
    const { signal } = this;
    // A delta's link keeps its running total, and a pointer's position is not a push.
    if (!signal.isLevel) return;
    const heard = signal.x ** 2 + signal.y ** 2 > signal.deadZone ** 2 ? this.heardSides : 0;
    const x = heard & (signal.x < 0 ? LEFT : RIGHT) ? signal.x : 0;
    const y = heard & (signal.y < 0 ? UP : DOWN) ? signal.y : 0;
    this.x = x;
    this.y = y;
    if (sides === ALL_SIDES) return;
    const amount = sides === LEFT || sides === UP ? 0 - x - y : x + y;
    const signed = direction & (LEFT | UP) ? 0 - amount : amount;
    this.x = direction & (UP | DOWN) ? 0 : signed;
    this.y = direction & (UP | DOWN) ? signed : 0;
  }
}
