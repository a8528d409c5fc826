import { charControl, isCharacter } from '../controls/keys.js';

/** Virtual keyboards and remotes leave `code` empty, and Chromium's autofill leaves it out. */
export function hasCode({ code }: KeyboardEvent): boolean {
  return typeof code === 'string' && code !== '' && code !== 'Unidentified' && code !== 'Unknown';
}

function codeOfKey(key: unknown): string {
  if (typeof key !== 'string' || key === 'Unidentified') return '';
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  if (/^(Shift|Control|Alt|Meta)$/.test(key)) return `${key}Left`;
  return isCharacter(key) ? charControl(key) : key;
}

/** The key that an event is about, or `''` if it names none. */
export function codeOf(event: KeyboardEvent): string {
  if (!hasCode(event)) return codeOfKey(event.key);
  const { code } = event;
  // Old Firefox calls the Meta keys OS.
  return code === 'OSLeft' ? 'MetaLeft' : code === 'OSRight' ? 'MetaRight' : code;
}
