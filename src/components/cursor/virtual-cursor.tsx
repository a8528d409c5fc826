import { useRef, type ReactNode } from 'react';
import { FLAG, POSITIVE, TEXT, checkOptions } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { useCursor, type CursorGuide } from '../../react/cursor/use-cursor.js';
import { withClass } from '../attributes.js';

/** The props of `<VirtualCursor>`. */
export interface VirtualCursorProps {
  /** `false` hides it and leaves the pad alone. It keeps its place. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
  /** Pixels a second at full tilt. Defaults to crossing the game in 1.3 seconds. */
  readonly speed?: number | undefined;
  /** Added to its own, `rgi-cursor`. */
  readonly className?: string | undefined;
  /** A picture whose top left corner points. Defaults to an arrow. */
  readonly children?: ReactNode;
}

/** Without these it would be in the way of its own clicks, so they do not wait for a style sheet. */
const PLACEMENT = {
  position: 'fixed',
  inset: '0 auto auto 0',
  pointerEvents: 'none',
  margin: 0,
  padding: 0,
  border: 0,
  background: 'none',
  overflow: 'visible',
} as const;

/**
 * Makes a pad a mouse: the left stick moves a cursor, South and West are its buttons, East closes
 * a popup and the right stick scrolls.
 * It shows only while a pad is in use and no menu has it, and a move causes no render.
 */
export function VirtualCursor(props: VirtualCursorProps): ReactNode {
  return <CursorArrow {...props} />;
}

/** A cursor that `<PadNavigation>` may guide. */
export function CursorArrow({
  children,
  guide,
  ...props
}: VirtualCursorProps & { readonly guide?: CursorGuide }): ReactNode {
  if (DEV)
    checkOptions('<VirtualCursor>', props, { enabled: FLAG, speed: POSITIVE, className: TEXT });
  const ref = useRef<HTMLDivElement>(null);
  useCursor(ref, props, guide);
  return (
    <div
      ref={ref}
      className={withClass('rgi-cursor', props.className)}
      style={PLACEMENT}
      hidden
      aria-hidden
    >
      {children ?? (
        <svg
          className="rgi-cursor-arrow"
          viewBox="0 0 24 24"
          width="24"
          height="24"
          fill="#ffffff"
          stroke="#14182e"
        >
          <path d="M1 1l7.5 20.5 3.7-9.3 9.3-3.7z" />
        </svg>
      )}
    </div>
  );
}
