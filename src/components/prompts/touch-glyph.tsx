import { useRef, type ReactNode } from 'react';
import type { ScreenVariant, Side } from '../../core/model/controls/feel.js';
import { screenGlyph } from '../../core/model/glyphs/touch.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { drawGlyph } from './glyph-canvas.js';

/** A copy of the DOM, since the game's element may need contexts that a prompt is not in. */
function CopiedFace({ face }: { face: Element }): ReactNode {
  const copy = useRef<HTMLSpanElement>(null);
  useCommitEffect(() => copy.current!.replaceChildren(...face.cloneNode(true).childNodes));
  return <span ref={copy} className="rgi-screen-glyph" aria-hidden />;
}

/** An on-screen control in small. */
export function ScreenGlyph({
  variant,
  face,
  arm,
}: {
  variant: ScreenVariant;
  face: string | Element | undefined;
  arm: Side | undefined;
}): ReactNode {
  if (variant === 'area') return drawGlyph(screenGlyph(variant, arm));
  if (typeof face === 'object') return <CopiedFace face={face} />;
  if (face)
    return (
      <span className="rgi-screen-glyph" aria-hidden>
        {face}
      </span>
    );
  return drawGlyph(screenGlyph(variant, arm));
}
