import { Fragment, type ReactNode } from 'react';
import { KEY_ARROW, glyphOf } from '../../core/model/glyphs/glyph.js';
import { turned } from '../../core/model/glyphs/shape.js';
import { chordsInOrder, controlLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import type { Binding } from '../../core/model/maps/types.js';
import { GlyphCanvas, drawGlyph } from './glyph-canvas.js';

export function KeyCap({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rgi-keycap" aria-hidden>
      {children}
    </kbd>
  );
}

function controlGlyph(control: string, style: LabelStyle): ReactNode {
  const glyph = glyphOf(control, style);
  if (glyph) return drawGlyph(glyph);
  return (
    <KeyCap>
      {control.startsWith('Arrow') ? (
        <GlyphCanvas className="rgi-keycap-arrow">
          <path d={KEY_ARROW} transform={turned(control.slice(5))} />
        </GlyphCanvas>
      ) : (
        controlLabel(control, style)
      )}
    </KeyCap>
  );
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
