// prettier-ignore
const NAMED_KEYS = [
  'Space', 'Enter', 'Escape', 'Tab', 'Backspace', 'CapsLock', 'ContextMenu',
  'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight',
  'Insert', 'Delete', 'Home', 'End', 'PageUp', 'PageDown', 'Help',
  'Backquote', 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash',
  'Semicolon', 'Quote', 'Comma', 'Period', 'Slash', 'IntlBackslash', 'IntlRo', 'IntlYen',
  'ShiftLeft', 'ShiftRight', 'ControlLeft', 'ControlRight',
  'AltLeft', 'AltRight', 'MetaLeft', 'MetaRight',
  'PrintScreen', 'ScrollLock', 'Pause', 'NumLock', 'Fn', 'FnLock',
  'NumpadAdd', 'NumpadSubtract', 'NumpadMultiply', 'NumpadDivide', 'NumpadDecimal', 'NumpadEnter',
  'NumpadEqual', 'NumpadComma', 'NumpadBackspace', 'NumpadClear', 'NumpadClearEntry', 'NumpadHash',
  'NumpadStar', 'NumpadParenLeft', 'NumpadParenRight', 'NumpadMemoryAdd', 'NumpadMemoryClear',
  'NumpadMemoryRecall', 'NumpadMemoryStore', 'NumpadMemorySubtract',
  'Convert', 'NonConvert', 'KanaMode', 'Hiragana', 'Katakana',
  'Lang1', 'Lang2', 'Lang3', 'Lang4', 'Lang5',
  'BrowserBack', 'BrowserForward', 'BrowserHome', 'BrowserRefresh', 'BrowserSearch', 'BrowserStop',
  'BrowserFavorites', 'LaunchApp1', 'LaunchApp2', 'LaunchMail',
  'MediaPlayPause', 'MediaSelect', 'MediaStop', 'MediaTrackNext', 'MediaTrackPrevious',
  'AudioVolumeUp', 'AudioVolumeDown', 'AudioVolumeMute', 'Eject', 'Power', 'Sleep', 'WakeUp',
  'Hyper', 'Super', 'Turbo', 'Abort', 'Resume', 'Suspend',
  'Again', 'Copy', 'Cut', 'Paste', 'Undo', 'Find', 'Open', 'Props', 'Select',
] as const;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'] as const;

type Characters<Text> = Text extends `${infer First}${infer Rest}`
  ? First | Characters<Rest>
  : never;
type Digit = Characters<typeof DIGITS>;
type FunctionKey = `F${Exclude<Digit, '0'> | `1${Digit}` | `2${0 | 1 | 2 | 3 | 4}`}`;

/** A key by its physical position: a `KeyboardEvent.code`. */
export type Key =
  | (typeof NAMED_KEYS)[number]
  | `Key${Characters<typeof LETTERS>}`
  | `Digit${Digit}`
  | `Numpad${Digit}`
  | FunctionKey;

/** A modifier on either side. `Mod` is Meta on Apple devices and Control elsewhere. */
export type Modifier = (typeof MODIFIERS)[number] | 'Mod';

export function keyNames(): string[] {
  return [
    ...NAMED_KEYS,
    ...MODIFIERS,
    'Mod',
    ...Array.from(LETTERS, (letter) => `Key${letter}`),
    ...Array.from(DIGITS).flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
    ...Array.from({ length: 24 }, (_, index) => `F${index + 1}`),
  ];
}

/** The control for a typed character. Case is ignored, so that Shift and Caps Lock change nothing. */
export function charControl(character: string): string {
  return `Char.${character === '+' ? 'Plus' : character === ' ' ? 'Space' : character.toLowerCase()}`;
}

/** The key that types a `Char.` letter or digit on a US layout. Any other control stays as it is. */
export function usKeyOf(control: string): string {
  const [, letter, digit] = /^Char\.(?:([a-z])|(\d))$/.exec(control) ?? [];
  return letter ? `Key${letter.toUpperCase()}` : digit ? `Digit${digit}` : control;
}

export function isCharacter(text: string): boolean {
  return text.length === 1 || (text.length === 2 && text.codePointAt(0)! > 0xffff);
}

export const SHIFT = 1;
export const CONTROL = 2;
export const ALT = 4;
export const META = 8;

/** The bit for a modifier such as `Shift` or `ShiftLeft`, or 0 for any other control. */
export function modifierBit(control: string): number {
  const index = (MODIFIERS as readonly string[]).indexOf(control.replace(/(Left|Right)$/, ''));
  return index < 0 ? 0 : 1 << index;
}

/** Which modifier keys are held, on either side. */
export interface Modifiers {
  readonly shift: boolean;
  readonly control: boolean;
  readonly alt: boolean;
  readonly meta: boolean;
}

const modifierSets: Modifiers[] = [];

export function toModifiers(bits: number): Modifiers {
  return (modifierSets[bits] ??= Object.freeze({
    shift: !!(bits & SHIFT),
    control: !!(bits & CONTROL),
    alt: !!(bits & ALT),
    meta: !!(bits & META),
  }));
}

export function isApple(): boolean {
  return typeof navigator !== 'undefined' && /Mac|iP(hone|ad|od)/.test(navigator.platform);
}
