import type { MidiControls, TILT_CONTROLS, TOUCH_CONTROLS } from './added-controls.js';
import type { Key, Modifier } from './keys.js';

/**
 * What a control reports: a `button` 0 to 1, an `axis` -1 to 1, a `vector` two such axes, a
 * `delta` the distance moved, a `point` a position.
 */
export type ControlShape = 'button' | 'axis' | 'vector' | 'delta' | 'point';

/** A device's controls, by name. */
export type ControlShapes = Readonly<Record<string, ControlShape>>;

export const MOUSE_CONTROLS = {
  Left: 'button',
  Right: 'button',
  Middle: 'button',
  Back: 'button',
  Forward: 'button',
  DoubleClick: 'button',
  WheelUp: 'button',
  WheelDown: 'button',
  WheelLeft: 'button',
  WheelRight: 'button',
  Position: 'point',
  Move: 'delta',
  Wheel: 'delta',
} as const;

/** In the order of the standard mapping. */
// prettier-ignore
export const PAD_BUTTONS = [
  'South', 'East', 'West', 'North', 'LeftBumper', 'RightBumper', 'LeftTrigger', 'RightTrigger',
  'Select', 'Start', 'LeftStickPress', 'RightStickPress',
  'DPadUp', 'DPadDown', 'DPadLeft', 'DPadRight', 'Home',
] as const;

/** A gamepad button, by its position on the standard layout. */
export type PadButton = (typeof PAD_BUTTONS)[number];

export const PAD_CONTROLS: ControlShapes = /* @__PURE__ */ (() => ({
  ...Object.fromEntries(PAD_BUTTONS.map((name) => [name, 'button' as const])),
  LeftStick: 'vector',
  RightStick: 'vector',
  DPad: 'vector',
}))();

/**
 * Add a device's controls here, and its names type-check everywhere.
 *
 * @example
 * declare module 'react-game-input' {
 *   interface DeviceControls { Webcam: typeof webcam.controls }
 * }
 */
export interface DeviceControls {
  Mouse: typeof MOUSE_CONTROLS;
  Touch: typeof TOUCH_CONTROLS;
  Tilt: typeof TILT_CONTROLS;
  Midi: MidiControls;
}

type Suffix<Shape> = Shape extends 'vector'
  ? '' | 'X' | 'Y' | 'Up' | 'Down' | 'Left' | 'Right'
  : Shape extends 'axis'
    ? '' | 'Positive' | 'Negative'
    : '';

type NamesOf<Device extends string, Shapes> = {
  [Name in keyof Shapes & string]: `${Device}.${Name}${Suffix<Shapes[Name]>}`;
}[keyof Shapes & string];

/** A control of a gamepad, such as `'Pad.South'` or `'Pad.LeftStickUp'`. */
export type PadControl =
  | `Pad.${PadButton | 'DPad'}`
  | `Pad.${'LeftStick' | 'RightStick'}${Suffix<'vector'>}`
  | `Pad.Button${number}`
  | `Pad.Axis${number}${Suffix<'axis'>}`;

/** A control of the mouse, such as `'Mouse.Left'`. */
export type MouseControl = NamesOf<'Mouse', typeof MOUSE_CONTROLS>;

/** A key by its position (`'KeyW'`) or its character (`'Char.?'`), or a modifier (`'Shift'`). */
export type KeyControl = Key | Modifier | `Char.${string}`;

/** The name of one key, button, stick or other control. */
export type Control =
  | KeyControl
  | PadControl
  | { [Name in keyof DeviceControls]: NamesOf<Name, DeviceControls[Name]> }[keyof DeviceControls];

/** A control, or several joined by `+`. */
export type Chord = Control | `${Control}+${string}`;

/** Any text. Naming `Control` beside it keeps the editor's suggestions. */
export type ControlText = Control | (string & {});

type CorrectChord<Text> = Text extends `${infer First}+${infer Rest}`
  ? string extends Rest
    ? Text
    : First extends Control
      ? `${First}+${CorrectChord<Rest>}`
      : `${Control}+${Rest}`
  : Text extends Control
    ? Text
    : Control;

type Correct<Given> = Given extends string
  ? CorrectChord<Given>
  : { readonly [Key in keyof Given]: Correct<Given[Key]> };

/**
 * `Given` if every control in it is spelt right. Otherwise the wrong name is replaced by the union
 * of right ones, so that the compiler points at it and suggests the nearest.
 */
export type Checked<Given> = Given extends Correct<Given> ? Given : Correct<Given>;
