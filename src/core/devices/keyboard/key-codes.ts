import { charControl, isCharacter } from '../../model/controls/keys.js';
import { hasOwn } from '../../support/predicates.js';

/** The key's `code`, or `''`. Virtual keyboards and remotes leave it empty, and autofill leaves it out. */
export function physicalCodeOf({ code }: KeyboardEvent): string {
  if (typeof code !== 'string' || code === 'Unidentified' || code === 'Unknown') return '';
  // Old Firefox calls the Meta keys OS.
  return code === 'OSLeft' ? 'MetaLeft' : code === 'OSRight' ? 'MetaRight' : code;
}

/** Older names, and what television remotes call OK and back. */
const KEY_NAMES: Readonly<Record<string, string>> = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Select: 'Enter',
  Accept: 'Enter',
  Back: 'Escape',
  GoBack: 'Escape',
  BrowserBack: 'Escape',
  XF86Back: 'Escape',
};

/** Some remotes give nothing but a number. Back is 461 on webOS and 10009 on Tizen. */
const KEY_NUMBERS: Readonly<Record<number, string>> = {
  13: 'Enter',
  27: 'Escape',
  37: 'ArrowLeft',
  38: 'ArrowUp',
  39: 'ArrowRight',
  40: 'ArrowDown',
  461: 'Escape',
  10009: 'Escape',
};

function codeOfKey(key: unknown): string {
  if (typeof key !== 'string' || key === 'Unidentified') return '';
  if (hasOwn(KEY_NAMES, key)) return KEY_NAMES[key]!;
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  if (/^(Shift|Control|Alt|Meta)$/.test(key)) return `${key}Left`;
  return isCharacter(key) ? charControl(key) : key;
}

/** The key that an event with no `code` is about, or `''` if it names none. */
export function guessCodeOf(event: KeyboardEvent): string {
  return KEY_NUMBERS[event.keyCode] ?? codeOfKey(event.key);
}
