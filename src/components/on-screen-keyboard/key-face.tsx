import type { ReactNode } from 'react';
import type { KEYBOARD } from '../../core/model/texts/keyboard.js';
import type { Translate } from '../../core/model/texts/translate.js';
import { GlyphCanvas } from '../prompts/glyph-canvas.js';
import type { Command, Key } from './keys.js';
import type { Typist } from './typist.js';

const ICONS: Partial<Record<Command, string>> = {
  shift: 'M12 4l8 8h-4.5v6h-7v-6H4z',
  space: 'M3 11v5h18v-5',
  newLine: 'M19 6v8H5m4-4l-4 4 4 4',
  caretLeft: 'M15 6l-6 6 6 6',
  caretRight: 'M9 6l6 6-6 6',
  delete: 'M9 5.5h12v13H9L3 12zm3 3.5l6 6m0-6l-6 6',
};

export function nameOfKey(
  { text, command, page }: Key,
  typist: Typist,
  t: Translate<typeof KEYBOARD>,
) {
  if (command === 'shift' && typist.shift === 'locked') return t('capsLock');
  return text ?? t((command ?? page)!);
}

export function faceOfKey(key: Key, typist: Typist, t: Translate<typeof KEYBOARD>): ReactNode {
  const icon = key.command && ICONS[key.command];
  // A sample of a page is a picture of it, not text to read out.
  if (key.page) return <span data-sign={typist.pages.all[key.page]!.sign} />;
  // A vowel mark needs something to sit on.
  if (!icon) return nameOfKey(key, typist, t).replace(/^\p{M}/u, 'ـ$&');
  const isLock = key.command === 'shift' && typist.shift === 'locked';
  return (
    <GlyphCanvas className="rgi-osk-icon">
      <path d={isLock ? `${icon}M8.5 21.5h7` : icon} />
    </GlyphCanvas>
  );
}
