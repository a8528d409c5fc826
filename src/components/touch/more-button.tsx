import { useRef, type ReactNode } from 'react';
import type { ScreenTarget } from '../../core/model/maps/screen-targets.js';
import { PROMPT } from '../../core/model/texts/controls.js';
import { useTexts } from '../../react/locale/context.js';
import { useIsolation } from '../../react/screens/use-isolation.js';
import { useGivingWay } from '../../react/screens/use-screen-control.js';
import type { Spot } from './arrange.js';
import { usePlaced } from './use-placed.js';

interface Props {
  /** It has no action of its own, so a player's layout keeps its place under this one. */
  readonly beside: ScreenTarget;
  readonly spot: Spot;
  readonly player: number | undefined;
  readonly isShown: boolean;
  readonly isOpen: boolean;
  readonly isLastPage: boolean;
  readonly onPress: () => void;
}

/** Unfolds the buttons for which a thumb has no room. */
export function MoreButton({
  beside,
  spot,
  player,
  isShown,
  isOpen,
  isLastPage,
  onPress,
}: Props): ReactNode {
  const root = useRef<HTMLButtonElement>(null);
  const label = useTexts('prompt', PROMPT)('more');
  const [x, y, size] = [spot.x, spot.y, spot.width].map(Math.round) as [number, number, number];
  const defaults = {
    corner: 'bottom-right',
    x,
    y,
    scale: 1,
    opacity: 1,
    floating: false,
    slide: false,
  } as const;
  const { attributes, style, editorProps, isMoved } = usePlaced(
    root,
    {
      ...beside,
      variant: 'button',
      id: 'more',
      player,
      label,
      width: size,
      height: size,
      defaults,
    },
    isShown,
  );
  useIsolation(root);
  useGivingWay(root, isMoved && !editorProps);
  return (
    <button
      ref={root}
      type="button"
      tabIndex={-1}
      hidden={!isShown}
      aria-label={label}
      className="rgi-touch rgi-touch-more"
      style={style}
      {...attributes}
      {...(editorProps ?? {
        'aria-expanded': isOpen,
        // A tap makes no click while another finger is down, and assistive technology makes only a click.
        onPointerDown: ({ button }) => button || onPress(),
        onClick: ({ detail }) => detail || onPress(),
        onMouseDown: (event) => event.preventDefault(),
        onContextMenu: (event) => event.preventDefault(),
      })}
    >
      <span className="rgi-touch-face">
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={isLastPage ? 'M7 7l10 10M17 7L7 17' : 'M4.6 12h.8m6.2 0h.8m6.2 0h.8'} />
        </svg>
      </span>
    </button>
  );
}
