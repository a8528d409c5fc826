import type { Modifiers } from '../controls/keys.js';
import type { Chord } from '../controls/names.js';
import type { Interaction } from './interaction.js';
import type { Processor } from './processor.js';

/** Two controls that push an axis in opposite directions. */
export interface AxisBinding<Name = Chord> {
  readonly negative: Name;
  readonly positive: Name;
}

/** Four controls that make a vector. */
export interface VectorBinding<Name = Chord> {
  readonly up: Name;
  readonly down: Name;
  readonly left: Name;
  readonly right: Name;
}

/** A control whose value is scaled or inverted. */
export interface ScaledBinding<Name = Chord> {
  readonly control: Name;
  /** Defaults to 1. */
  readonly scale?: number;
  /** Also inverts a one-dimensional control. */
  readonly invertX?: boolean;
  readonly invertY?: boolean;
}

/** What drives an action: a control, a chord or a composite. It is plain data. */
export type Binding<Name = Chord> =
  Name | AxisBinding<Name> | VectorBinding<Name> | ScaledBinding<Name>;

/** Options that every action takes. */
export interface ActionOptions {
  /** The name that players see. Defaults to the action's own name, in words. */
  readonly label?: string;
  /** Remapping never leaves it unbound. Defaults to `false`. */
  readonly required?: boolean;
  /** Players may rebind it. Defaults to `true`. */
  readonly remappable?: boolean;
  /** Its names in earlier versions of the game, so that saved bindings carry over. */
  readonly renamedFrom?: string | readonly string[];
  /** `false` leaves the browser's default alone. `true` also takes Tab, and keys typed in a field. */
  readonly preventDefault?: boolean;
  /** Also fires while a text field has the focus. Defaults to `false`. */
  readonly whileTyping?: boolean;
  /** `<TouchControls>` makes an on-screen control for it. Defaults to `true`. */
  readonly touch?: boolean;
}

export interface RepeatTimes {
  readonly delay?: number;
  readonly interval?: number;
  /** The player can set both in the panel. Defaults to `false`. */
  readonly adjustable?: boolean;
}

interface RepeatOption {
  /** Adds presses while it is held, after `delay` (300 ms) and then every `interval` (100 ms). */
  readonly repeat?: boolean | RepeatTimes;
}

export interface ButtonOptions extends ActionOptions, RepeatOption {
  /** Presses only once it has been down this long. `true` is 400 ms. */
  readonly hold?: boolean | number;
  /** Presses and releases when it is let go within this time. `true` is 200 ms, or up to a `hold` on the same control. */
  readonly tap?: boolean | number;
  /** Presses on the nth down, with gaps of up to 300 ms. */
  readonly tapCount?: number;
  /** One press switches `held` on, and the next off. Defaults to `false`. */
  readonly toggle?: boolean;
  /** A chord's controls must go down within this many ms, and then fire no action of their own. */
  readonly within?: number;
  /** Your own rule for when it presses, from `defineInteraction`. It takes the place of `hold` and `tap`. */
  readonly interaction?: Interaction;
  /** A `hold` or `tapCount` action of its map. On a control that they share, it fires only if that one does not. */
  readonly unless?: string;
}

interface ProcessorsOption {
  /** Your own changes to each binding's value, after the dead zone and before the curve. */
  readonly processors?: readonly Processor[];
}

export interface AxisOptions extends ActionOptions, RepeatOption, ProcessorsOption {
  /** What players see each direction called, such as `{ negative: 'Roll left', positive: 'Roll right' }`. */
  readonly directionLabels?: {
    readonly [Name in 'negative' | 'positive' | 'up' | 'down' | 'left' | 'right']?: string;
  };
  /** Which of two opposite directions wins while both are held. Defaults to `'neutral'`. */
  readonly opposite?: 'neutral' | 'last' | 'first';
  /** How far a control must move to count, from 0 to 0.95. Defaults to 0.15 for a pad's sticks, else 0. */
  readonly deadZone?: number;
  /** An exponent for the length (2 gives finer control near the centre), or a function of it. Defaults to 1. */
  readonly curve?: number | ((length: number) => number);
  /** The time constant of a low-pass filter, in ms. Defaults to 0. */
  readonly smoothing?: number;
}

export interface VectorOptions extends AxisOptions {
  /** Snaps it to four or eight unit directions. Each new one is a new press. */
  readonly directions?: 4 | 8;
  /** At rest, `x` and `y` keep the last deliberate direction, at length 1. Defaults to `false`. */
  readonly keepDirection?: boolean;
  /** The pixels that a mouse must move from the centre for a full push. Defaults to 100. */
  readonly radius?: number;
}

export interface DeltaOptions extends ActionOptions {
  /** The distance that a stick or key covers in a second. Defaults to 600. */
  readonly speed?: number;
}

/** Every option, and the settings that only a player's profile supplies. */
export interface AnyOptions extends ButtonOptions, VectorOptions, DeltaOptions {
  /** Multiplies the timing windows: `tap`, the gaps of `tapCount` and `within`. */
  readonly timeScale?: number;
  /** Multiplies the value from each kind of device. */
  readonly scales?: readonly { readonly device: string; readonly x: number; readonly y: number }[];
}

export type ActionKind = 'button' | 'axis' | 'vector' | 'delta' | 'point';

/** What `button`, `axis`, `vector`, `delta` and `point` return. */
export interface Action<Kind extends ActionKind = ActionKind> {
  readonly kind: Kind;
  readonly bindings: readonly Binding[];
  readonly options: AnyOptions;
}

/** A map's actions, by name. */
export type Actions = Readonly<Record<string, Action>>;

/** A named set of actions, from `defineActionMap`. It is inert, frozen data. */
export interface ActionMap<MapActions extends Actions = Actions> {
  readonly id: string;
  readonly label: string | undefined;
  readonly actions: MapActions;
  readonly players: readonly Readonly<Record<string, readonly Binding[] | undefined>>[];
}

/** What every action's state has. All but `held` mean "since this reader's previous read". */
export interface PressState {
  readonly held: boolean;
  readonly pressed: boolean;
  /** How many times it was pressed, repeats included. */
  readonly presses: number;
  readonly released: boolean;
  /** It was taken away while held, by a blur, a layer, a mask or the like. */
  readonly canceled: boolean;
}

/** The state of a button. */
export interface ButtonState extends PressState {
  /** From 0 to 1. */
  readonly value: number;
  /** How long it has been down, in ms. It is still there on the read that sees the release. */
  readonly duration: number;
  /** How much of a `hold` has passed, from 0 to 1. */
  readonly progress: number;
}

/** The state of an axis. */
export interface AxisState extends PressState {
  /** From -1 to 1. */
  readonly value: number;
}

/** The state of a vector, delta or point. x grows to the right and y grows down. */
export interface VectorState extends PressState {
  readonly x: number;
  readonly y: number;
}

export type StateOfKind<Kind> = Kind extends 'button'
  ? ButtonState
  : Kind extends 'axis'
    ? AxisState
    : VectorState;

/** The state of each action in a map. */
export type ActionStates<MapActions extends Actions = Actions> = {
  readonly [Name in keyof MapActions]: StateOfKind<MapActions[Name]['kind']>;
};

/** What a handler is told. It is immutable. */
export interface ActionEvent<Name extends string = string> {
  /** The action's name in its map. */
  readonly action: Name;
  /** The control that caused it. In a chord, the one that completed it. */
  readonly control: string;
  /** `'keyboard'`, `'mouse'`, `'gamepad'`, or an added device's name in lower case. */
  readonly device: string;
  /** Whose input it was, counting from 0. It is `undefined` for a pad that has no seat. */
  readonly player: number | undefined;
  /** Milliseconds on the `performance.now()` clock. */
  readonly time: number;
  /** A button's or axis's value, or the length of `x` and `y`. On a release or cancel, the last held. */
  readonly value: number;
  /** The sideways part of a vector, delta or point. It grows to the right. */
  readonly x: number;
  /** The upright part. It grows downwards. */
  readonly y: number;
  /** How long it has been down, in ms. */
  readonly duration: number;
  /** It is a press added by `repeat`. */
  readonly repeat: boolean;
  /** Which of Shift, Control, Alt and Meta were held. */
  readonly modifiers: Modifiers;
  /** Where the mouse was, or for a gesture the finger, in the target's pixels or through `toWorld`. */
  readonly pointer: { readonly x: number; readonly y: number };
}

/** One change, as `read(visit)` hands it over. The object is reused after the next read. */
export interface ActionChange<Name extends string = string> {
  readonly action: Name;
  readonly type: 'press' | 'release' | 'cancel' | 'change';
  readonly control: string;
  readonly time: number;
  /** The new value, or the length of `x` and `y`. */
  readonly value: number;
  readonly x: number;
  readonly y: number;
  readonly repeat: boolean;
}

/** The name of one of the map's actions. */
export type ActionName<MapActions extends Actions> = keyof MapActions & string;

/** Reads a map's actions from any loop. Each reader sees every press once. */
export interface ActionReader<MapActions extends Actions = Actions> {
  /** The map that it reads. */
  readonly map: ActionMap<MapActions>;
  /** The time that the last read went up to, in ms. */
  readonly time: number;
  /**
   * Reads up to now, or inside a fixed step up to the end of its slice. It returns the same object
   * each time. `visit` is given each change in order.
   */
  read(
    this: void,
    visit?: (change: ActionChange<ActionName<MapActions>>) => void,
  ): ActionStates<MapActions>;
  /** Reads up to a time on the `performance.now()` clock, for another engine's fixed steps. */
  readUntil(
    this: void,
    time: number,
    visit?: (change: ActionChange<ActionName<MapActions>>) => void,
  ): ActionStates<MapActions>;
  /** Copies the last read into a fresh plain object. */
  snapshot(this: void): ActionStates<MapActions>;
  /** True once for a press that was already read and is at most `withinMs` old: a jump buffer. */
  consume(this: void, action: ActionName<MapActions>, withinMs: number): boolean;
  /** Forgets what is unread, and the presses that `consume` could take. */
  reset(this: void): void;
}

/** A function for any of the map's actions, under the action's name. */
export type ActionHandlers<MapActions extends Actions> = {
  readonly [Name in ActionName<MapActions>]?: ((event: ActionEvent<Name>) => unknown) | undefined;
};

/**
 * Turns a position in the target's pixels into the game's own. It may change and return its argument.
 * With no answer, the last one stands.
 */
export type ToWorld = (point: { x: number; y: number }) =>
  | {
      readonly x: number;
      readonly y: number;
    }
  | null
  | undefined;

/** The place, in the target's pixels, from which a pointer gives a vector its direction. */
export type Origin = () => { readonly x: number; readonly y: number } | null | undefined;

/** Where a map or chord stands among the others. */
export interface RoutingOptions {
  /** Within a layer, a higher priority hides the controls that it binds. Defaults to 0. */
  readonly priority?: number | undefined;
  /** No layer hides it, and no mask without a filter. Defaults to `false`. */
  readonly global?: boolean | undefined;
  /** Hears only this player's devices. Defaults to the player in scope, or else everyone. */
  readonly player?: number | undefined;
}

export interface ActivationOptions<MapActions extends Actions = Actions> extends RoutingOptions {
  /** Converts a point from the target's pixels to the game's world. */
  readonly toWorld?: ToWorld | undefined;
  /**
   * Gives the place, in the target's pixels, from which a pointer aims a vector. It is asked on
   * each read. Defaults to the target's centre, also while it gives no place.
   */
  readonly origin?: Origin | undefined;
  /** A handler for each action's press, by name. Handlers run inside the DOM event. */
  readonly onPress?: ActionHandlers<MapActions> | undefined;
  /** A handler for each action that the player lets go of. */
  readonly onRelease?: ActionHandlers<MapActions> | undefined;
  /** A held action was taken away, so no release will come. */
  readonly onCancel?: ActionHandlers<MapActions> | undefined;
  /** The value changed, or a delta moved. */
  readonly onChange?: ActionHandlers<MapActions> | undefined;
}

/** What a reader needs to turn pointer positions into the game's terms. */
export type Viewpoint = Pick<ActivationOptions, 'toWorld' | 'origin'>;
