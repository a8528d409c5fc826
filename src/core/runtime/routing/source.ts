import { ALL_SIDES, DOWN, LEFT, RIGHT, UP, type Part } from '../../model/controls/resolve.js';
import type { Processor, ProcessorContext } from '../../model/maps/processor.js';
import type { Action, Binding } from '../../model/maps/types.js';
import type { Signal } from '../signals/signal.js';
import type { Recipient } from './recipient.js';

/** An action as one player has it, or with no `player` as everyone else does. */
export interface Variant {
  readonly player: number | undefined;
  readonly definition: Action;
  /** The player has keys of their own for it, on a keyboard that is another's. */
  readonly sharesKeyboard: boolean;
}

/** One binding of one action, as the sources that feed it. */
export interface CompiledBinding {
  /** Equal keys compile alike, so a rebind keeps the bindings that it does not change. */
  key: string;
  readonly binding: Binding;
  variant: Variant;
  readonly sources: Source[];
  readonly scaleX: number;
  readonly scaleY: number;
  /** What its action's options come to for this binding, in order. */
  processors: readonly Processor[];
}

/** An action's interest in one physical control. */
export interface Source extends ProcessorContext {
  readonly action: Recipient;
  readonly binding: CompiledBinding;
  /** The name to report, when the action is bound to some sides of the control only. */
  readonly alias: string | undefined;
  readonly sides: number;
  /** Where it pushes in a composite, or 0. */
  readonly direction: number;
  /** The rest of its chord, each as the parts that can stand for it. */
  readonly others: readonly (readonly Part[])[];
  /** The modifiers among the rest of its chord. */
  readonly modifiers: number;
  /** It is a chord that this control must complete, by being pressed last. */
  readonly isOrdered: boolean;
}

/** A source and a signal of its control. Several pads give a source several links. */
export class Link {
  /** No mask, modal layer or other player stands between the two. */
  isOpen = false;
  /** The sides that no higher layer or longer chord takes. */
  wonSides = 0;
  /** The sides whose press a chord took, and keeps until the release. */
  chordSides = 0;
  /** The sides whose press is meant for it, and waits for a simultaneous chord. */
  delayedSides = 0;
  /** The sides that feed the action. */
  heardSides = 0;
  /** It feeds the action. */
  isOn = false;
  /** It got the current press. */
  hasPress = false;
  /** How many changes the action had made when this link came on. */
  onSince = 0;
  // Copied from the activation, to be at hand for each event.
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

  /** The number of the latest press among its sides. */
  get pressNumber(): number {
    return this.signal.pressNumberOf(this.source.sides);
  }

  get pressTime(): number {
    return this.signal.pressTimeOf(this.source.sides);
  }

  /** The sides that its action may hear now: won, and neither part of a chord nor waiting for one. */
  findAudibleSides(): number {
    const { sides, action } = this.source;
    const { ignoredPress } = action.activation;
    const isIgnored =
      ignoredPress > 0 && this.signal.down & sides && ignoredPress === this.pressNumber;
    return isIgnored ? 0 : this.wonSides & ~this.chordSides & ~this.delayedSides;
  }

  sample(): void {
    const { sides, direction } = this.source;
    const { signal, heardSides: heard } = this;
    // A delta's link keeps what it has added up, and a point pushes nothing.
    if (!signal.isLevel) return;
    const x = heard & (signal.x < 0 ? LEFT : RIGHT) ? signal.x : 0;
    const y = heard & (signal.y < 0 ? UP : DOWN) ? signal.y : 0;
    if (sides === ALL_SIDES) {
      this.x = x;
      this.y = y;
      return;
    }
    const amount = sides === LEFT || sides === UP ? 0 - x - y : x + y;
    const signed = direction & (LEFT | UP) ? 0 - amount : amount;
    this.x = direction & (UP | DOWN) ? 0 : signed;
    this.y = direction & (UP | DOWN) ? signed : 0;
  }
}
