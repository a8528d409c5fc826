import { useEffect, useState } from 'react';
import { Cleanups } from '../../core/support/cleanups.js';
import { share } from '../../core/support/snapshots.js';
import { useEngine } from '../internal/context.js';
import { charactersOf, textOf, typedNumberOf, type TextField } from './text-field.js';

function readField(field: TextField, text = textOf(field)) {
  const start = field.selectionStart ?? text.length;
  const end = field.selectionEnd ?? text.length;
  const show = (part: string) =>
    field.type === 'password' ? '•'.repeat(charactersOf(part).length) : part.replace(/\n/g, '↵');
  return {
    /** It changes when the field needs other keys. */
    kind: `${field.type} ${field.inputMode}`,
    before: show(text.slice(0, start)),
    selected: show(text.slice(start, end)),
    after: show(text.slice(end)),
    hasCaret: typeof field.selectionStart === 'number',
  };
}

export type FieldText = ReturnType<typeof readField>;

/** A field's text around its caret, as it may be shown. It follows what the page does to it too. */
export function useFieldText(field: TextField): FieldText {
  const { scheduler } = useEngine();
  const [text, setText] = useState(() => readField(field));
  useEffect(() => {
    const cleanups = new Cleanups();
    let seen: string | undefined;
    let start: TextField['selectionStart'];
    let end: TextField['selectionEnd'];
    let type: TextField['type'];
    let mode: string;
    const follow = () => {
      const now = textOf(field);
      const isSame = now === seen && type === field.type && mode === field.inputMode;
      if (isSame && start === field.selectionStart && end === field.selectionEnd) return;
      seen = now;
      ({ selectionStart: start, selectionEnd: end, type, inputMode: mode } = field);
      const next = readField(field, type === 'number' ? typedNumberOf(field) : now);
      setText((previous) => share(previous, next));
    };
    // A half-typed number changes no value.
    cleanups.listen(field, 'input', () => (seen = undefined));
    cleanups.add(scheduler.everyFrame(follow));
    return cleanups.run;
  }, [scheduler, field]);
  return text;
}
