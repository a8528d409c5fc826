import { useRef, type ReactNode } from 'react';
import type { ScreenTarget } from '../../core/model/maps/screen-targets.js';
import { useActionLabel } from '../../react/locale/use-action-label.js';
import { useDrawnControl } from '../../react/screens/use-drawn-control.js';
import { useScreenControl } from '../../react/screens/use-screen-control.js';
import { DRAG } from './feels.js';

interface Props extends ScreenTarget {
  readonly player: number | undefined;
  readonly isShown: boolean;
}

/** Covers the game beneath the other controls, and gives a delta the distance that a finger moves. */
export function DragArea({ map, action, player, isShown }: Props): ReactNode {
  const root = useRef<HTMLButtonElement>(null);
  const targets = [{ map, action }];
  const label = useActionLabel()({ map, action });
  useScreenControl(root, {
    targets,
    player,
    variant: 'area',
    feel: DRAG,
    yields: true,
    enabled: isShown,
  });
  useDrawnControl(root, { targets, player, variant: 'area' }, undefined, true);
  return (
    <button
      ref={root}
      type="button"
      tabIndex={-1}
      hidden={!isShown}
      className="rgi-touch rgi-touch-area"
      style={{ touchAction: 'none' }}
    >
      <span className="rgi-touch-caption">
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M9 5l3-3 3 3m4 4l3 3-3 3m-4 4l-3 3-3-3m-4-4l-3-3 3-3m7 1a2 2 0 100 4 2 2 0 000-4z" />
        </svg>
        {label}
      </span>
    </button>
  );
}
