import { bindingError, type Place } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import type { BindingError } from '../../support/engine-error.js';
import { UNREPORTED, editDistance, nearest } from '../../support/nearest.js';
import { charControl, isCharacter, keyNames } from './keys.js';
import { MOUSE_CONTROLS, PAD_CONTROLS, type Chord } from './names.js';
import { resolveControl, type Part } from './resolve.js';

const ALIASES = {
  ctrl: 'Control',
  cmd: 'Meta',
  command: 'Meta',
  win: 'Meta',
  option: 'Alt',
  opt: 'Alt',
  esc: 'Escape',
  return: 'Enter',
  del: 'Delete',
  spacebar: 'Space',
  plus: 'Char.Plus',
  'char.plus': 'Char.Plus',
  'char.space': 'Char.Space',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  osleft: 'MetaLeft',
  osright: 'MetaRight',
};

/** The devices that games have defined, in lower case. `Pan.Start` is a typo only if there is no Pan. */
export const deviceNames = /* @__PURE__ */ new Set<string>();

let knownNames: Map<string, string> | undefined;

/** Every built-in name and alias in lower case, with the name that it stands for. */
function known(): Map<string, string> {
  return (knownNames ??= new Map([
    ...[
      ...keyNames(),
      ...Object.keys(MOUSE_CONTROLS).map((name) => `Mouse.${name}`),
      ...Object.keys(PAD_CONTROLS).map((name) => `Pad.${name}`),
      ...['X', 'Y', 'Up', 'Down', 'Left', 'Right'].flatMap((part) => [
        `Pad.LeftStick${part}`,
        `Pad.RightStick${part}`,
      ]),
    ].map((name) => [name.toLowerCase(), name] as const),
    ...Object.entries(ALIASES),
  ]));
}

const capitalise = (word = '') => word.charAt(0).toUpperCase() + word.slice(1);

function canonicalName(text: string): string | undefined {
  const lower = text.toLowerCase().replace(/^gamepad\./, 'pad.');
  const names = known();
  const name = names.get(lower);
  if (name) return name;
  if (isCharacter(text)) {
    return names.get(`key${lower}`) ?? names.get(`digit${lower}`) ?? charControl(text);
  }
  if (lower.startsWith('char.')) {
    return isCharacter(text.slice(5)) ? charControl(text.slice(5)) : undefined;
  }
  const raw = /^pad\.(?:button(\d{1,3})|axis(\d{1,3})(positive|negative)?)$/.exec(lower);
  if (raw) return raw[1] ? `Pad.Button${+raw[1]}` : `Pad.Axis${+raw[2]!}${capitalise(raw[3])}`;

  // An added device's controls are checked when it is there.
  const [, device, control] = /^([a-z]\w*)(\.\S+)$/.exec(lower) ?? [];
  if (!device || device === 'pad' || device === 'mouse') return undefined;
  return DEV && isTypoOfBuiltIn(device, control!) ? undefined : text;
}

function isTypoOfBuiltIn(device: string, control: string): boolean {
  const isTypoOf = (builtIn: string) =>
    device[0] === builtIn[0] && known().has(builtIn + control) && editDistance(device, builtIn) < 2;
  return !deviceNames.has(device) && ['pad', 'mouse'].some(isTypoOf);
}

function describeUnknown(text: string, names: Iterable<string>, place?: Place): string {
  const hint = place === UNREPORTED ? '' : ` Did you mean "${nearest(text, names)}"?`;
  return `Unknown control "${text}".${hint}`;
}

/** For a control that an added device lacks. */
export function unknownControl(text: string, names: Iterable<string>, place?: Place): BindingError {
  return bindingError('unknown-control', DEV ? describeUnknown(text, names, place) : '', place);
}

function splitChord(text: unknown): string[] {
  // A `+` with nothing after it is the plus key, as in 'ctrl++'.
  const parts = typeof text === 'string' ? text.replace(/(^|[+.])\s*\+\s*$/, '$1Plus') : '';
  return (text === ' ' ? 'Space' : parts).split('+').map((part) => part.trim());
}

/** Why text is no chord, if it is none. Production loads this only for what players may have typed. */
export function explainChord(text: unknown, place?: Place): string | undefined {
  const parts = splitChord(text);
  if (parts.includes(''))
    return `${JSON.stringify(text)} is no control. Write a name such as "KeyW", or a chord such as "Control+KeyS".`;
  const names = parts.map(canonicalName);
  const unknown = parts.find((_, index) => !names[index]);
  if (unknown) return describeUnknown(unknown, known().values(), place);
  return new Set(names).size < names.length
    ? `The chord "${names.join('+')}" names a control twice. Name each once.`
    : undefined;
}

export function parseChord(text: unknown, place?: Place, problem = ''): Chord {
  const names = splitChord(text).map(canonicalName);
  const isKnown = names.every(Boolean);
  if (isKnown && new Set(names).size === names.length) return names.join('+') as Chord;
  const code = isKnown ? 'invalid-binding' : 'unknown-control';
  throw bindingError(code, DEV ? explainChord(text, place)! : problem, place);
}

/**
 * Turns loosely written text into a control or chord: `'ctrl + s'` gives `'Control+KeyS'`.
 * Throws a `BindingError` that suggests the nearest name.
 */
export function parseControl(text: string): Chord {
  return parseChord(text, undefined, explainChord(text));
}

const chordParts = /* @__PURE__ */ new Map<string, readonly (readonly Part[])[]>();

/** What can stand for each control of a built-in chord. It is remembered, since loops ask. */
export function partsOf(chord: string): readonly (readonly Part[])[] {
  if (!chordParts.has(chord)) chordParts.set(chord, parseChord(chord).split('+').map(partsOfName));
  return chordParts.get(chord)!;
}

const partsOfName = (name: string) => resolveControl(name)?.parts ?? [];
