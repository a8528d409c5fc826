import { useReducer, useRef, useState, type ReactNode } from 'react';
import { KEYBOARD } from '../../core/model/texts/keyboard.js';
import { Cleanups } from '../../core/support/cleanups.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import type { TextField } from '../../react/typing/text-field.js';
import { addressOf, useTypingActions } from '../../react/typing/use-typing-actions.js';
import { flag, withClass } from '../attributes.js';
import { ActionPrompt } from '../prompts/action-prompt.js';
import { FieldEcho } from './field-echo.js';
import { faceOfKey, nameOfKey } from './key-face.js';
import { Typist } from './typist.js';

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

/** Shows the panel over everything, clear of the field if it can be. Returns what undoes it. */
function raise(panel: HTMLElement, field: TextField): () => void {
  // The top layer is over modal dialogs and fullscreen canvases. jsdom has none.
  if (panel.togglePopover) {
    panel.popover = 'manual';
    panel.togglePopover(true);
  }
  const { top, bottom } = field.getBoundingClientRect();
  const height = panel.ownerDocument.defaultView!.innerHeight;
  const room = height - panel.offsetTop;
  if (bottom > panel.offsetTop && top >= room) panel.dataset.side = 'top';
  // A press on a key must neither take the focus nor count as one outside the field's dialog.
  const cleanups = new Cleanups();
  for (const type of ['pointerdown', 'mousedown', 'touchstart'])
    cleanups.listen(panel, type, (event) => event.stopPropagation());
  cleanups.listen(panel, 'mousedown', (event) => event.preventDefault());
  cleanups.add(() => delete panel.dataset.side);
  return cleanups.run;
}

interface KeyboardPanelProps {
  readonly field: TextField;
  readonly className: string | undefined;
  readonly onClose: () => void;
}

export function KeyboardPanel({ field, className, onClose }: KeyboardPanelProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  const t = useTexts('keyboard', KEYBOARD);
  const language = useLanguage();
  const [kept, keep] = useState(() => ({
    field,
    typist: new Typist(field, onClose, language.lang),
  }));
  if (kept.field !== field) keep({ field, typist: new Typist(field, onClose, language.lang) });
  const { typist } = kept;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useTypingActions((action, isRepeat) => {
    typist.act(action, isRepeat);
    redraw();
  });
  useCommitEffect(() => raise(panel.current!, field), [field]);

  const { rows, current, shift } = typist;
  const { isNumberPad } = typist.pages;
  const legend = Object.entries(LEGEND).filter(
    ([word]) => !isNumberPad || !/space|shift|symbols/.test(word),
  );
  return (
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
      <FieldEcho field={field} />
      <div className="rgi-osk-keys" dir="ltr">
        {rows.map((keys, row) => (
          <div key={row - rows.length} className="rgi-osk-row">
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
                onClick={(event) => {
                  event.stopPropagation();
                  typist.pressAt(row, column);
                  redraw();
                }}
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
      <span className="rgi-visually-hidden" aria-live="polite">
        {field.type !== 'password' && nameOfKey(rows[current[0]]![current[1]]!, typist, t)}
      </span>
    </div>
  );
}
