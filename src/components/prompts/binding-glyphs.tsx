import { Fragment, type ReactNode } from 'react';
import { chordsInOrder, controlLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import type { Binding } from '../../core/model/maps/types.js';
import { GlyphCanvas, TURNS } from './glyph-canvas.js';
import { mouseGlyph } from './mouse-glyph.js';
import { padGlyph } from './pad-glyph.js';
import { gestureGlyph } from './touch-glyph.js';

export function KeyCap({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rgi-keycap" aria-hidden>
      {children}
    </kbd>
  );
}

function controlGlyph(control: string, style: LabelStyle): ReactNode {
  if (control.startsWith('Mouse.')) return mouseGlyph(control.slice(6));
  const gesture = control.startsWith('Touch.') && gestureGlyph(control.slice(6));
  if (gesture) return gesture;
  if (control.startsWith('Arrow')) {
    return (
      <KeyCap>
        <GlyphCanvas className="rgi-keycap-arrow">
          <path
            d="M12 20V5m-6 6l6-6 6 6"
            transform={`rotate(${TURNS.indexOf(control.slice(5)) * 90} 12 12)`}
          />
        </GlyphCanvas>
      </KeyCap>
    );
  }
  // A button's face shows what is printed on the pad, in any language.
  const printed = controlLabel(control, { ...style, nameOf: undefined });
  const picture = control.startsWith('Pad.') && padGlyph(control.slice(4), style.family, printed);
  return picture || <KeyCap>{controlLabel(control, style)}</KeyCap>;
}

/** A binding as keycaps and glyphs. It is only a picture: its parent carries the name. */
export function BindingGlyphs({
  binding,
  style,
}: {
  binding: Binding;
  style: LabelStyle;
}): ReactNode {
  return chordsInOrder(binding).map((chord, index) => (
    <span key={index} className="rgi-chord" aria-hidden>
      {chord?.split('+').map((control, at) => (
        <Fragment key={control}>
          {at > 0 && '+'}
          {controlGlyph(control, style)}
        </Fragment>
      )) ?? <span className="rgi-keycap" data-unbound="" />}
    </span>
  ));
}
