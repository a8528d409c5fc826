import { useEffect, useRef, type ReactNode } from 'react';
import type { TextField } from '../../react/typing/text-field.js';
import type { FieldText } from '../../react/typing/use-field-text.js';
import { flag } from '../attributes.js';

function labelOf(field: TextField): string | null | undefined {
  const label = (field as HTMLInputElement).labels?.[0]?.cloneNode(true) as Element | undefined;
  // A label that wraps a text area holds its text too.
  label?.querySelector('textarea')?.remove();
  return (
    field.getAttribute('aria-label') ?? label?.textContent ?? field.getAttribute('placeholder')
  );
}

/** The field's text again, large, since the field may be small, far away or under the keys. */
export function FieldEcho({ field, text }: { field: TextField; text: FieldText }): ReactNode {
  const { before, selected, after, hasCaret } = text;
  const caret = useRef<HTMLElement>(null);
  useEffect(() => {
    const line = caret.current!.parentElement!;
    line.scrollLeft = caret.current!.offsetLeft - line.clientWidth / 2;
  }, [before, after]);
  return (
    <div className="rgi-osk-echo" dir={getComputedStyle(field).direction} aria-hidden>
      <span className="rgi-osk-label">{labelOf(field)}</span>
      <span className="rgi-osk-text">
        {before}
        <mark ref={caret} data-caret={flag(hasCaret && !selected)}>
          {selected}
        </mark>
        {after}
      </span>
    </div>
  );
}
