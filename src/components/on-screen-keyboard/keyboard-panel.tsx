import { useReducer, useRef, useState, type ReactNode } from 'react';
import { KEYBOARD } from '../../core/model/texts/keyboard.js';
import { useCommitEffect, useLatest } from '../../react/internal/effects.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import { useFieldText } from '../../react/typing/use-field-text.js';
import { useFollowFocus } from '../../react/typing/use-follow-focus.js';
import type { SetField, TypedField } from '../../react/typing/use-typed-fields.js';
import { addressOf, useTypingActions } from '../../react/typing/use-typing-actions.js';
import { flag, withClass } from '../attributes.js';
import { ActionPrompt } from '../prompts/action-prompt.js';
import { FieldEcho } from './field-echo.js';
import { faceOfKey, nameOfKey } from './key-face.js';
import { raise } from './raise.js';
import { useSpeech } from './speech.js';
import { Typist, type Act } from './typist.js';

/** Each word of the legend, and the actions that it explains. */
const LEGEND = {
  type: ['type'],
  delete: ['delete'],
  space: ['space'],
  shift: ['shift'],
  symbols: ['symbols'],
  caret: ['caretLeft', 'caretRight'],
  accept: ['accept'],
  close: ['close'],
};

interface KeyboardPanelProps extends TypedField {
  readonly className: string | undefined;
  readonly setField: SetField;
}

export function KeyboardPanel({
  field,
  player,
  className,
  setField,
}: KeyboardPanelProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  const t = useTexts('keyboard', KEYBOARD);
  const language = useLanguage();
  const text = useFieldText(field);
  const { kind } = text;
  const start = () => ({
    field,
    kind,
    typist: new Typist(field, () => setField(player, undefined), language.lang),
  });
  const [kept, keep] = useState(start);
  if (kept.field !== field || kept.kind !== kind) keep(start());
  const { typist } = kept;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const speak = useSpeech(typist);
  function act(action: Act, isRepeat?: boolean): void {
    speak(() => typist.act(action, isRepeat));
    redraw();
  }
  useTypingActions(act);
  useFollowFocus(field, player, setField);
  const onKeyClick = useLatest((row: number, column: number) => {
    typist.moveTo(row, column);
    act('type');
  });
  useCommitEffect(
    () => raise(panel.current!, { field, player }, (...place) => onKeyClick.current(...place)),
    [field, player, onKeyClick],
  );

  const { rows, current, shift } = typist;
  const { isNumberPad } = typist.pages;
  const legend = Object.entries(LEGEND).filter(
    ([word]) => !isNumberPad || !/space|shift|symbols/.test(word),
  );
  const keyboard = (
    <div
      ref={panel}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- its keys are no form's fields
      role="group"
      aria-label={t('title')}
      {...language}
      className={withClass('rgi-surface rgi-osk', className)}
      data-number-pad={flag(isNumberPad)}
      data-menu-skip=""
    >
      <FieldEcho field={field} text={text} />
      <div className="rgi-osk-keys" dir="ltr">
        {rows.map((keys, row) => (
          // A row of other letters is a new row. Orca would drop its speech among so many renamed keys.
          <div
            key={`${row - rows.length} ${keys.map(({ text }) => text).join('')}`}
            className="rgi-osk-row"
          >
            {keys.map((key, column) => (
              <button
                key={column}
                type="button"
                tabIndex={-1}
                className="rgi-osk-key"
                style={{ flexGrow: key.width }}
                aria-label={nameOfKey(key, typist, t)}
                aria-current={row === current[0] && column === current[1] ? true : undefined}
                aria-pressed={key.command === 'shift' ? shift !== 'off' : undefined}
                data-command={key.command ?? key.page}
              >
                {faceOfKey(key, typist, t)}
              </button>
            ))}
          </div>
        ))}
      </div>
      <div className="rgi-osk-legend">
        {legend.map(([word, actions]) => (
          <span key={word}>
            {actions.map((action) => (
              <ActionPrompt key={action} {...addressOf(action)} device="gamepad" />
            ))}
            {t(word as keyof typeof LEGEND)}
          </span>
        ))}
      </div>
    </div>
  );
  // React places and removes this element, so the panel is free to move into a dialog.
  return <div style={{ display: 'contents' }}>{keyboard}</div>;
}
