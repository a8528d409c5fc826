import { bindingError, type Place } from '../../support/binding-error.js';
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
  const isTypoOf = (builtIn: string) =>
    device[0] === builtIn[0] && names.has(builtIn + control) && editDistance(device, builtIn) < 2;
  return deviceNames.has(device) || !['pad', 'mouse'].some(isTypoOf) ? text : undefined;
}

export function unknownControl(text: string, names: Iterable<string>, place?: Place): BindingError {
  const hint = place === UNREPORTED ? '' : ` Did you mean "${nearest(text, names)}"?`;
  const problem = `Unknown control "${text}".${hint}`;
  return bindingError('unknown-control', problem, place);
}

export function parseChord(text: unknown, place?: Place): Chord {
  // A `+` with nothing after it is the plus key, as in 'ctrl++'.
  const parts = typeof text === 'string' ? text.replace(/(^|[+.])\s*\+\s*$/, '$1Plus') : '';
  const names = (text === ' ' ? 'Space' : parts).split('+').map((part) => {
    const written = part.trim();
    if (!written) {
      const problem = `${JSON.stringify(text)} is no control. Write a name such as "KeyW", or a chord such as "Control+KeyS".`;
      throw bindingError('unknown-control', problem, place);
    }
    const name = canonicalName(written);
    if (!name) throw unknownControl(written, known().values(), place);
    return name;
  });
  if (new Set(names).size < names.length) {
    const problem = `The chord "${names.join('+')}" names a control twice. Name each once.`;
    throw bindingError('invalid-binding', problem, place);
  }
  return names.join('+') as Chord;
}

/**
 * Turns loosely written text into a control or chord: `'ctrl + s'` gives `'Control+KeyS'`.
 * Throws a `BindingError` that suggests the nearest name.
 */
export function parseControl(text: string): Chord {
  return parseChord(text);
}

const chordParts = /* @__PURE__ */ new Map<string, readonly (readonly Part[])[]>();

/** What can stand for each control of a built-in chord. It is remembered, since loops ask. */
export function partsOf(chord: string): readonly (readonly Part[])[] {
  if (!chordParts.has(chord)) chordParts.set(chord, parseChord(chord).split('+').map(partsOfName));
  return chordParts.get(chord)!;
}

const partsOfName = (name: string) => resolveControl(name)?.parts ?? [];
