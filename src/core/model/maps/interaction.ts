import { FUNCTION, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { Point } from '../../support/point.js';

/** What `unless` knows of the action that it names, and a `tap` of the `hold` beside it. */
export interface Rival {
  readonly options: {
    readonly tap?: unknown;
    readonly tapCount?: number;
    readonly hold?: boolean | number;
    readonly timeScale?: number;
  };
  /** How often it has fired. */
  readonly firings: number;
  /** It got the same press. */
  readonly sharesPress: boolean;
  /** That press has fired it already, as the last of a series that began on another control. */
  readonly hasJustFired: boolean;
  /** A press that is meant for it is waiting for a simultaneous chord. */
  readonly awaitsPress: boolean;
}

/** What an interaction can see and do. It is valid only during the call that it is given to. */
export interface InteractionContext {
  /** When the change happened, in ms on the `performance.now()` clock. */
  readonly time: number;
  /** How far the action's controls are pushed, from 0 to 1. */
  readonly value: number;
  /** Whether the controls are down. */
  readonly isDown: boolean;
  /** Whether the interaction has pressed the action, and not released it. */
  readonly isHeld: boolean;
  /** The player's timing setting. Multiply by it each time that the player must meet. */
  readonly timeScale: number;
  /** @internal The value of an axis or a vector. */
  readonly pushed: Readonly<Point>;
  /** @internal The number of the press that holds the controls down, or 0 if that is no key or button. */
  readonly keyPress: number;
  /** @internal The action that it must be told from. */
  readonly rival: Rival | undefined;
  press(): void;
  /** Does nothing unless it is held. */
  release(): void;
  /** Adds a press marked `repeat`, while it is held. */
  repeat(): void;
  /** Calls `onTimeout` after this many ms, in place of any earlier wait. */
  wait(ms: number): void;
  stopWaiting(): void;
  /** Sets the action's `progress`, from 0 to 1. With `fillMs` it goes on rising, by 1 in that time. */
  setProgress(progress: number, fillMs?: number): void;
}

type Step<State> = (context: InteractionContext, state: State) => void;

/** Decides when a button's controls press it. See `defineInteraction`. */
export interface InteractionDefinition<State = undefined> {
  /** Makes what it remembers, for each use of the action, and afresh whenever the input is taken away. */
  readonly createState?: () => State;
  readonly onDown?: Step<State>;
  readonly onUp?: Step<State>;
  /** `value` has changed, as it does while a trigger moves. */
  readonly onChange?: Step<State>;
  readonly onTimeout?: Step<State>;
  /** The action's `value`. Defaults to 1 while it is held, and otherwise 0. */
  readonly value?: (controls: number, isHeld: boolean) => number;
  /** @internal Changes the value of a vector. */
  readonly shape?: (value: Point, state: State, isHeld: boolean) => void;
  /** @internal While it waits, the direction is undecided, so the action does not repeat. */
  readonly pausesRepeat?: boolean;
  /** @internal Its state outlasts a cancel. */
  readonly keepsState?: boolean;
}

/** What `defineInteraction` returns, for a button's `interaction` option. */
export interface Interaction {
  /** @internal */
  readonly steps: InteractionDefinition<unknown>;
  readonly kind: 'interaction';
}

/**
 * Describes a way to press a button, such as mashing it. It runs on the input's own timeline, so
 * it must read no clock, and change nothing but its state.
 */
export function defineInteraction<State = undefined>(
  definition: InteractionDefinition<State>,
): Interaction {
  if (DEV) {
    const names = ['createState', 'onDown', 'onUp', 'onChange', 'onTimeout', 'value'];
    const rules = Object.fromEntries(names.map((name) => [name, FUNCTION]));
    checkOptions('an interaction', definition, rules);
  }
  return Object.freeze({
    kind: 'interaction',
    steps: definition as InteractionDefinition<unknown>,
  });
}
