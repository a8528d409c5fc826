import { bindingError, type Place } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import type { ControlShape } from '../controls/names.js';
import { parseChord, unknownControl } from '../controls/parse.js';
import {
  DOWN,
  LEFT,
  RIGHT,
  UP,
  deviceKind,
  deviceNameOf,
  resolveControl,
  type DeviceLookup,
} from '../controls/resolve.js';
import type { ActionKind, Binding, ScaledBinding } from './types.js';

const DIRECTIONS: Readonly<Record<string, number>> = {
  negative: LEFT,
  positive: RIGHT,
  up: UP,
  down: DOWN,
  left: LEFT,
  right: RIGHT,
};

const SHAPES_BY_KIND: Record<ActionKind, readonly ControlShape[]> = {
  button: ['button', 'axis'],
  axis: ['axis', 'button'],
  vector: ['vector', 'point', 'delta'],
  delta: ['delta', 'vector', 'axis'],
  point: ['point'],
};

export function isScaled(binding: Binding): binding is ScaledBinding {
  return typeof binding === 'object' && 'control' in binding;
}

/** Each chord in a binding, with the direction that it pushes in a composite, or 0. */
export function chordsOf(binding: Binding): (readonly [chord: string, direction: number])[] {
  if (typeof binding === 'string') return [[binding, 0]];
  if (isScaled(binding)) return [[binding.control, 0]];
  return Object.entries(binding).flatMap(([key, chord]) =>
    chord ? [[chord as string, DIRECTIONS[key]!] as const] : [],
  );
}

/** The shape of a chord's last control, if that is a built-in one. */
export const chordShape = (chord: string): ControlShape | undefined =>
  resolveControl(chord.split('+').pop()!)?.shape;

/** A player can leave a direction of a composite unbound. */
export function hasGap(binding: Binding): boolean {
  return typeof binding === 'object' && Object.values(binding).includes(null);
}

/** The kind of device that a binding belongs to. The mouse counts with the keyboard. */
export function deviceGroupOf(binding: Binding): string {
  const kind = deviceKind(deviceNameOf(chordsOf(binding)[0]![0].split('+').pop()!));
  return kind === 'mouse' ? 'keyboard' : kind;
}

function show(binding: Binding): string {
  return typeof binding === 'string' || isScaled(binding)
    ? `"${chordsOf(binding)[0]![0]}"`
    : `{ ${Object.keys(binding).join(', ')} }`;
}

function describeMisfit(kind: ActionKind, binding: Binding, shape: ControlShape): string {
  const remedy =
    shape === 'button' && kind !== 'point' ? ', or bind four as { up, down, left, right }' : '';
  return `${show(binding)} is of shape "${shape}", which ${kind}() cannot read. Use ${shape}() for this action${remedy}.`;
}

/** Throws unless the binding's controls suit the kind. One of a device that is not there yet passes. */
export function checkShapes(
  kind: ActionKind,
  binding: Binding,
  place: Place,
  lookup?: DeviceLookup,
): void {
  const fail = (problem: string) => bindingError('wrong-shape', problem, place);
  const checkFit = (shape: ControlShape) => {
    if (!SHAPES_BY_KIND[kind].includes(shape))
      throw fail(DEV ? describeMisfit(kind, binding, shape) : '');
  };

  if (typeof binding === 'object' && !isScaled(binding)) {
    if (kind === 'button')
      throw fail(
        DEV
          ? `${show(binding)} has directions, which button() cannot read. Use axis() or vector().`
          : '',
      );
    checkFit('up' in binding ? 'vector' : 'axis');
  }
  for (const [chord, direction] of chordsOf(binding)) {
    const shapes = chord.split('+').map((name) => {
      const device = deviceNameOf(name);
      // A key needs no resolving, which for `Mod` would look at the platform.
      const shape = device ? resolveControl(name, lookup)?.shape : 'button';
      const controls = !shape && lookup?.(device);
      if (controls)
        throw unknownControl(
          name,
          DEV ? Object.keys(controls).map((own) => `${device}.${own}`) : [],
          place,
        );
      return shape;
    });
    const analog = shapes.filter((shape) => shape && shape !== 'button');
    if (analog.length > (direction ? 0 : 1)) {
      throw fail(
        DEV
          ? `"${chord}" must be made of buttons here. Use one side of a stick, such as "Pad.LeftStickUp".`
          : '',
      );
    }
    if (!direction && shapes.every(Boolean)) checkFit(analog[0] ?? 'button');
  }
}

/** Checks a binding from any origin, and returns a frozen copy with its names in their proper form. */
export function parseBinding(
  kind: ActionKind,
  given: unknown,
  place: Place,
  allowsGaps = false,
): Binding {
  let binding: Binding;
  if (typeof given !== 'object' || !given) {
    binding = parseChord(given, place);
  } else {
    const fields = given as Record<string, unknown>;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    const form = [
      ['negative', 'positive'],
      ['up', 'down', 'left', 'right'],
    ].find((names) => names.length === keys.length && names.every((name) => keys.includes(name)));
    const isValidSetting = (key: string) =>
      key === 'scale'
        ? Number.isFinite(fields[key])
        : /^invert[XY]$/.test(key) && typeof fields[key] === 'boolean';
    if (
      !form &&
      !(keys.includes('control') && keys.every((key) => key === 'control' || isValidSetting(key)))
    ) {
      const problem = DEV
        ? `{ ${keys.join(', ')} } is no binding. Write { negative, positive }, { up, down, left, right } or { control, scale?: number, invertX?: boolean, invertY?: boolean }.`
        : '';
      throw bindingError('invalid-binding', problem, place);
    }
    const entries = (form ?? keys.sort()).map((key) => [
      key,
      (form ? fields[key] !== null || !allowsGaps : key === 'control')
        ? parseChord(fields[key], place)
        : fields[key],
    ]);
    binding = Object.freeze(Object.fromEntries(entries) as Binding);
  }
  checkShapes(kind, binding, place);
  return binding;
}
