import { useRef, type ReactNode } from 'react';
import type { ScreenVariant, Side } from '../../core/model/controls/feel.js';
import { SIDES } from '../../core/model/maps/screen-targets.js';
import { hasOwn } from '../../core/support/predicates.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { GlyphCanvas, TURNS } from './glyph-canvas.js';

const DOT = 'M12 9a3 3 0 100 6 3 3 0 000-6z';
const FOUR_WAYS = 'M10 6l2-2 2 2m4 4l2 2-2 2m-4 4l-2 2-2-2m-4-4l-2-2 2-2';
const TWO_DOTS = 'M9.5 10a2 2 0 100 4 2 2 0 000-4zm5 0a2 2 0 100 4 2 2 0 000-4z';
const RING = 'M12 6a6 6 0 100 12 6 6 0 000-12z';

/** The fingertips, and the lines that show what they do. */
const GESTURES: Readonly<Record<string, readonly [tips: string, lines: string]>> = {
  Tap: [DOT, 'M12 4v2M6.3 6.3l1.4 1.4m10-1.4l-1.4 1.4M4 12h2m12 0h2'],
  DoubleTap: [DOT, 'M7.5 8.5a5.7 5.7 0 019 0M5.3 6.8a8.5 8.5 0 0113.4 0'],
  LongPress: [DOT, 'M12 5a7 7 0 11-7 7'],
  Position: [DOT, 'M12 4v3m0 10v3M4 12h3m10 0h3'],
  Swipe: ['M12 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z', 'M12 13V5M8.5 8.5L12 5l3.5 3.5'],
  Drag: [DOT, FOUR_WAYS],
  Pan: [TWO_DOTS, FOUR_WAYS],
  Pinch: [TWO_DOTS, 'M6 9.5L3.5 12 6 14.5m12-5l2.5 2.5-2.5 2.5'],
  Rotate: [TWO_DOTS, 'M5.5 8A7.6 7.6 0 0118.5 8m0-3v3h-3m3 8a7.6 7.6 0 01-13 0m0 3v-3h3'],
};

/** A gesture as a picture, or `undefined` for one that has none. */
export function gestureGlyph(control: string): ReactNode {
  const [, name = control, direction] = /^(Swipe)(\w+)$/.exec(control) ?? [];
  if (!hasOwn(GESTURES, name)) return undefined;
  const [tips, lines] = GESTURES[name]!;
  return (
    <GlyphCanvas data-gesture={control}>
      <rect className="rgi-glyph-body" x="1" y="1" width="22" height="22" rx="6" />
      <g transform={direction && `rotate(${TURNS.indexOf(direction) * 90} 12 12)`}>
        <path className="rgi-glyph-lit" d={tips} />
        <path className="rgi-glyph-mark" d={lines} />
      </g>
    </GlyphCanvas>
  );
}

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
  if (variant === 'area') return gestureGlyph('Drag');
  if (typeof face === 'object') return <CopiedFace face={face} />;
  if (face)
    return (
      <span className="rgi-screen-glyph" aria-hidden>
        {face}
      </span>
    );
  return (
    <GlyphCanvas data-control={variant}>
      <circle className="rgi-glyph-body" cx="12" cy="12" r="11" />
      {variant === 'dpad' ? (
        <>
          <path
            className={arm ? 'rgi-glyph-dim' : 'rgi-glyph-lit'}
            d="M10 5h4v5h5v4h-5v5h-4v-5H5v-4h5z"
          />
          {arm && (
            <path
              className="rgi-glyph-lit"
              d="M9.5 4h5v5L12 11.5 9.5 9z"
              transform={`rotate(${SIDES.indexOf(arm) * 90} 12 12)`}
            />
          )}
        </>
      ) : (
        <>
          <path className="rgi-glyph-mark" d={variant === 'stick' ? FOUR_WAYS : RING} />
          <path className="rgi-glyph-lit" d={DOT} />
        </>
      )}
    </GlyphCanvas>
  );
}
