import { isApple, modifierBit } from './keys.js';
import {
  MOUSE_CONTROLS,
  PAD_BUTTONS,
  PAD_CONTROLS,
  type ControlShape,
  type ControlShapes,
} from './names.js';

// The sides to which a control can be pushed. A button has only RIGHT, the positive side of x.
export const RIGHT = 1;
export const LEFT = 2;
export const DOWN = 4;
export const UP = 8;
export const HORIZONTAL = 3;
export const VERTICAL = 12;
export const ALL_SIDES = 15;

/** Some sides of a control that a device emits. */
export interface Part {
  readonly control: string;
  readonly sides: number;
  /** Where it pushes, when buttons make up a vector. */
  readonly direction?: number;
}

/** What a name stands for: `Shift` is either of two keys, `Pad.LeftStickUp` one side of a stick. */
export interface ResolvedControl {
  readonly shape: ControlShape;
  readonly parts: readonly Part[];
}

/** The controls of the added device with this name, if it is there. */
export type DeviceLookup = (name: string) => ControlShapes | undefined;

const DIRECTIONS = { Up: UP, Down: DOWN, Left: LEFT, Right: RIGHT };

/** A suffix picks sides of a larger control. */
export const SUFFIXES: Partial<Record<ControlShape, Readonly<Record<string, number>>>> = {
  vector: { X: HORIZONTAL, Y: VERTICAL, Up: UP, Down: DOWN, Left: LEFT, Right: RIGHT },
  axis: { Positive: RIGHT, Negative: LEFT },
};

export function isOneSide(sides: number): boolean {
  return (sides & (sides - 1)) === 0;
}

function view(sides: number, controls: readonly string[], shape?: ControlShape): ResolvedControl {
  return {
    shape: shape ?? (isOneSide(sides) ? 'button' : 'axis'),
    parts: controls.map((control) => ({ control, sides })),
  };
}

function resolveKey(name: string): ResolvedControl {
  const key = name === 'Mod' ? (isApple() ? 'Meta' : 'Control') : name;
  const isEitherSide = modifierBit(key) && !/(Left|Right)$/.test(key);
  return view(RIGHT, isEitherSide ? [`${key}Left`, `${key}Right`] : [key]);
}

/** A standard pad emits its positions only, so a raw number also stands for the position there. */
function resolveRawPad(name: string): ResolvedControl | undefined {
  const [, kind, number, half] = /^Pad\.(Button|Axis)(\d+)(\w*)$/.exec(name) ?? [];
  const index = Number(number);
  if (kind === 'Button') {
    return view(RIGHT, index < PAD_BUTTONS.length ? [name, `Pad.${PAD_BUTTONS[index]}`] : [name]);
  }
  if (!kind) return undefined;
  const sides = SUFFIXES.axis![half!] ?? HORIZONTAL;
  const { shape, parts } = view(sides, [`Pad.Axis${index}`]);
  const control = index < 2 ? 'Pad.LeftStick' : 'Pad.RightStick';
  const onStick = { control, sides: index % 2 ? sides << 2 : sides };
  return { shape, parts: index < 4 ? [...parts, onStick] : parts };
}

function resolveOnDevice(device: string, shapes: ControlShapes, name: string) {
  const wanted = name.toLowerCase();
  for (const [own, shape] of Object.entries(shapes)) {
    const controls = [`${device}.${own}`];
    if (own.toLowerCase() !== wanted) continue;
    return view(
      shape === 'button' ? RIGHT : shape === 'axis' ? HORIZONTAL : ALL_SIDES,
      controls,
      shape,
    );
  }
  for (const [own, shape] of Object.entries(shapes)) {
    for (const [suffix, sides] of Object.entries(SUFFIXES[shape] ?? {})) {
      if ((own + suffix).toLowerCase() === wanted) return view(sides, [`${device}.${own}`]);
    }
  }
  return undefined;
}

/** The device's name in a control such as `Pad.South`, or `''` for a key. */
export function deviceNameOf(control: string): string {
  const name = control.slice(0, Math.max(0, control.indexOf('.')));
  return name === 'Char' ? '' : name;
}

/** The name that events and masks use for a device: `'keyboard'`, `'gamepad'`, `'webcam'`. */
export function deviceKind(deviceName: string): string {
  return deviceName === 'Pad' ? 'gamepad' : deviceName.toLowerCase() || 'keyboard';
}

/** Resolves a parsed name. The result is `undefined` while no device has that control. */
export function resolveControl(name: string, lookup?: DeviceLookup): ResolvedControl | undefined {
  const device = deviceNameOf(name);
  if (!device) return resolveKey(name);
  if (name === 'Pad.DPad') {
    const parts = Object.entries(DIRECTIONS).map(([suffix, direction]) => ({
      control: name + suffix,
      sides: RIGHT,
      direction,
    }));
    return { shape: 'vector', parts };
  }
  const shapes =
    device === 'Pad' ? PAD_CONTROLS : device === 'Mouse' ? MOUSE_CONTROLS : lookup?.(device);
  return (
    resolveRawPad(name) ??
    (shapes && resolveOnDevice(device, shapes, name.slice(device.length + 1)))
  );
}
