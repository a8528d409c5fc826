/** The names that players know controls by. */
import { hasOwn } from '../../support/predicates.js';
import { PAD_BUTTONS } from '../controls/names.js';
import type { PadFamily } from '../controls/pad-family.js';
import { chordsOf } from '../maps/bindings.js';
import type { Binding } from '../maps/types.js';
import { SHARE_AND_OPTIONS } from './playstation.js';

export interface LabelStyle {
  readonly family: PadFamily;
  /** What a PlayStation pad calls `Pad.Select` and `Pad.Start`, with a comma between. */
  readonly middleButtons?: string | undefined;
  readonly apple: boolean;
  /** The character that each key types, by its code. */
  readonly layout: ReadonlyMap<string, string>;
  /** The game's own name for a control, given the locale's. */
  readonly nameOf?: ((control: string, name: string) => string) | undefined;
  /** The locale's name for a control. */
  readonly localName?: ((control: string, name: string, style: LabelStyle) => string) | undefined;
}

/** `dropBomb` and `drop_bomb` both give "Drop bomb". */
export function toWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** In the order of the standard mapping, up to the stick presses. */
const PAD_NAMES: Record<PadFamily, string> = {
  xbox: 'A,B,X,Y,LB,RB,LT,RT,View,Menu,LS,RS',
  playstation: 'Cross,Circle,Square,Triangle,L1,R1,L2,R2,Share,Options,L3,R3',
  nintendo: 'B,A,Y,X,L,R,ZL,ZR,Minus,Plus,LS,RS',
  generic: 'Bottom button,Right button,Left button,Top button,LB,RB,LT,RT,Select,Start,LS,RS',
};

// prettier-ignore
const NAMES: Readonly<Record<string, string>> = {
  Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\',
  Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/', IntlBackslash: '\\',
  Escape: 'Esc', 'Char.Plus': '+', 'Char.Space': 'Space',
  'Mouse.Move': 'Mouse', 'Mouse.Position': 'Pointer', 'Mouse.Left': 'Left click',
  'Mouse.Right': 'Right click', 'Mouse.Middle': 'Middle click', 'Mouse.Back': 'Mouse back',
  'Mouse.Forward': 'Mouse forward',
};

function modifierName(name: string, apple: boolean): string {
  const key = name === 'Mod' ? (apple ? 'Meta' : 'Control') : name;
  const names: Record<string, string> = apple ? { Meta: 'Cmd', Alt: 'Option' } : { Meta: 'Win' };
  return key === 'Control' ? 'Ctrl' : (names[key] ?? key);
}

function englishName(control: string, style: LabelStyle): string {
  const { family, layout, apple, middleButtons = SHARE_AND_OPTIONS } = style;
  const typed = layout.get(control) ?? /^(?:Key|Digit|Char\.)(.)$/u.exec(control)?.[1];
  // "ß" has no capital of one letter.
  if (typed) return typed.toUpperCase().length > typed.length ? typed : typed.toUpperCase();
  if (hasOwn(NAMES, control)) return NAMES[control]!;
  const [, modifier, side] = /^(Shift|Control|Alt|Meta|Mod)(Left|Right)?$/.exec(control) ?? [];
  if (modifier)
    return side ? `${side} ${modifierName(modifier, apple)}` : modifierName(modifier, apple);
  if (/^F\d+$/.test(control)) return control;
  if (control.startsWith('Arrow')) return `${control.slice(5)} arrow`;
  const own = control.slice(control.indexOf('.') + 1);
  const padName =
    control.startsWith('Pad.') &&
    PAD_NAMES[family].replace(SHARE_AND_OPTIONS, middleButtons).split(',')[
      (PAD_BUTTONS as readonly string[]).indexOf(own)
    ];
  const [, whole, half] = /^(.+?)(Positive|Negative|[XY])?$/.exec(own)!;
  const suffix = half === 'Positive' ? ' +' : half === 'Negative' ? ' −' : half ? ` ${half}` : '';
  return padName || toWords(whole!).replace(/^Dpad/, 'D-pad') + suffix;
}

export function controlLabel(control: string, style: LabelStyle): string {
  const english = englishName(control, style);
  const name = style.localName?.(control, english, style) ?? english;
  return style.nameOf?.(control, name) ?? name;
}

/** A binding's chords in the order that people say them (W, A, S, D), with `null` for a gap. */
export function chordsInOrder(binding: Binding): (string | null)[] {
  return typeof binding === 'object' && 'up' in binding
    ? [binding.up, binding.left, binding.down, binding.right]
    : typeof binding === 'object' && 'negative' in binding
      ? [binding.negative, binding.positive]
      : chordsOf(binding).map(([chord]) => chord);
}

/** "Ctrl + S", "W / A / S / D", "Left stick". */
export function bindingLabel(binding: Binding, style: LabelStyle): string {
  return chordsInOrder(binding)
    .map(
      (chord) =>
        chord
          ?.split('+')
          .map((control) => controlLabel(control, style))
          .join(' + ') ?? '—',
    )
    .join(' / ');
}
