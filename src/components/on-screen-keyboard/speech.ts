/** What a screen reader says of the keyboard, since the focus stays in the field. */
import { useRef } from 'react';
import { KEYBOARD } from '../../core/model/texts/keyboard.js';
import type { Translate } from '../../core/model/texts/translate.js';
import { useCommitEffect, useLatest } from '../../react/internal/effects.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import {
  charactersOf,
  textOf,
  typedNumberOf,
  type TextField,
} from '../../react/typing/text-field.js';
import { addressOf } from '../../react/typing/use-typing-actions.js';
import { createVoice } from '../../react/typing/voice.js';
import { usePrompt } from '../../react/use-action-prompt.js';
import { nameOfKey } from './key-face.js';
import type { Act, Typist } from './typist.js';

type Texts = Translate<typeof KEYBOARD>;

/** Words, and then what they are about. A reader names a punctuation mark only if it stands alone. */
type Speech = readonly [words: string, subject?: string];

const SHIFTS = { off: 'shiftOff', once: 'shiftOn', locked: 'capsLockOn' } as const;

const charactersIn = (field: TextField): string[] =>
  charactersOf(field.type === 'number' ? typedNumberOf(field) : textOf(field));

/** The characters of `longer` that lie between what it shares with `other` at either end. */
function addedIn(longer: readonly string[], other: readonly string[]): string {
  let [start, end] = [0, 0];
  const shared = Math.min(longer.length, other.length);
  while (start < shared && longer[start] === other[start]) start++;
  while (start + end < shared && longer[longer.length - 1 - end] === other[other.length - 1 - end])
    end++;
  return longer.slice(start, longer.length - end).join('');
}

/** The highlighted key. People nearby must not hear those of a password. */
function currentKeyOf(typist: Typist, t: Texts): string {
  const { key, field } = typist;
  return key.text && field.type === 'password' ? '' : nameOfKey(key, typist, t);
}

/** Tells what an act came to. `before` is the field's text until then. */
function speechOf(act: Act, typist: Typist, before: readonly string[], t: Texts): Speech {
  const { field } = typist;
  const spell = (text: string) =>
    field.type === 'password'
      ? ''
      : text.replace(/^\s$/, (blank) => t(blank === '\n' ? 'newLine' : 'space'));
  switch (act) {
    case 'type':
    case 'space':
    case 'newLine':
    case 'delete': {
      // The field may refuse a character, or change it.
      const after = charactersIn(field);
      const text = act === 'delete' ? addedIn(before, after) : addedIn(after, before);
      return text ? [t(act === 'delete' ? 'deleted' : 'typed'), spell(text)] : [t('unchanged')];
    }
    case 'shift':
      return [t(SHIFTS[typist.shift])];
    case 'symbols':
      return [t(typist.page), currentKeyOf(typist, t)];
    case 'caretLeft':
    case 'caretRight': {
      if (typeof field.selectionStart !== 'number') return [t(act)];
      const [next] = charactersOf(textOf(field).slice(field.selectionStart));
      return next ? [t('caretBefore'), spell(next)] : [t('caretAtEnd')];
    }
    case 'accept':
      return [`${t('accept')}. ${t('closed')}`, spell(before.join(''))];
    case 'close':
      return [t('closed')];
    default:
      return ['', currentKeyOf(typist, t)];
  }
}

/** Such as "A: Type". */
function useHint(word: 'type' | 'accept', t: Texts): string {
  const { map, action } = addressOf(word);
  return `${usePrompt(map, action, { device: 'gamepad' }).text}: ${t(word)}`;
}

/** Introduces the keyboard for each field. Returns what runs an act and tells what it came to. */
export function useSpeech(typist: Typist): (act: () => Act) => void {
  const t = useTexts('keyboard', KEYBOARD);
  const { lang } = useLanguage();
  const voice = useRef<ReturnType<typeof createVoice>>(undefined);
  const intro = [t('title'), useHint('type', t), useHint('accept', t)].join('. ');
  const greeting = useLatest([intro, currentKeyOf(typist, t)]);
  useCommitEffect(() => {
    voice.current = createVoice(typist.field, lang);
    voice.current.greet(greeting.current);
    return voice.current.close;
  }, [typist, lang, greeting]);
  return (act) => {
    const before = charactersIn(typist.field);
    const speech = speechOf(act(), typist, before, t);
    voice.current?.say(speech);
  };
}
