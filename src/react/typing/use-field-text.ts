import { useEffect, useState } from 'react';
import { share } from '../../core/support/snapshots.js';
import { useEngine } from '../internal/context.js';
import { charactersOf, textOf, type TextField } from './text-field.js';

function readField(field: TextField) {
  const text = textOf(field);
  const start = field.selectionStart ?? text.length;
  const end = field.selectionEnd ?? text.length;
  const show = (part: string) =>
    field.type === 'password' ? '•'.repeat(charactersOf(part).length) : part.replace(/\n/g, '↵');
  return {
    before: show(text.slice(0, start)),
    selected: show(text.slice(start, end)),
    after: show(text.slice(end)),
    hasCaret: typeof field.selectionStart === 'number',
  };
}

/** A field's text around its caret, as it may be shown. It follows what the page does to it too. */
export function useFieldText(field: TextField) {
  const { scheduler } = useEngine();
  const [text, setText] = useState(() => readField(field));
  useEffect(() => {
    let seen: string | undefined;
    let start: TextField['selectionStart'];
    let end: TextField['selectionEnd'];
    return scheduler.everyFrame(() => {
      const now = textOf(field);
      if (now === seen && start === field.selectionStart && end === field.selectionEnd) return;
      seen = now;
      start = field.selectionStart;
      end = field.selectionEnd;
      setText((previous) => share(previous, readField(field)));
    });
  }, [scheduler, field]);
  return text;
}
