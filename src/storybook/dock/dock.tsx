import { useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useCommitEffect } from '../../react/internal/effects.js';
import type { DrawnPad } from '../pads/drawn-pad.js';
import { Hands } from './hands.js';
import { keepInReach } from './keep-in-reach.js';
import { PadCard } from './pad-card.js';
import { DOCK_STYLES, ROOM_STYLES } from './styles.js';
import { workDock } from './work-dock.js';

interface DockProps {
  readonly story: {
    readonly pads: readonly DrawnPad[];
    readonly canvas: Element | undefined;
    readonly isLatest: boolean;
  };
  readonly startsFolded: boolean;
  /** The story shares a docs page with others, so the dock stands under it. */
  readonly isInline: boolean;
}

/** The shadow keeps the game's styles from the dock, and the dock from a story's queries. */
function createHost(): HTMLElement {
  const host = document.createElement('rgi-story-pads');
  host.setAttribute('data-menu-skip', '');
  host.attachShadow({ mode: 'open' });
  return host;
}

const PAD_ICON =
  'M7 6h10c3 0 5 5 5 10 0 3-3 3-4 1l-1.5-2h-9L6 17c-1 2-4 2-4-1C2 11 4 6 7 6zM6 10.5h4m-2-2v4M15.5 11.5h0M17.5 9.5h0';

export function Dock({ story, startsFolded, isInline }: DockProps): ReactNode {
  const [host] = useState(createHost);
  const [allHands] = useState(() => story.pads.map((pad) => new Hands(pad)));
  const [isFolded, setFolded] = useState(startsFolded);
  const slot = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLElement>(null);
  const hasSeveral = allHands.length > 1;
  const foldLabel = `${isFolded ? 'Show' : 'Hide'} the ${hasSeveral ? 'gamepads' : 'gamepad'}`;

  useCommitEffect(
    () => workDock(dock.current!, allHands, () => setFolded((was) => !was)),
    [allHands],
  );
  useCommitEffect(
    () =>
      keepInReach(host, dock.current!, {
        slot: slot.current,
        owns: (cover) => story.isLatest || (!!cover && !!story.canvas?.contains(cover)),
      }),
    [host, story, isInline],
  );

  return (
    <>
      {createPortal(
        <section
          ref={dock}
          className="dock"
          // Landmarks of one name must not repeat in a page.
          role={isInline ? 'group' : undefined}
          aria-label="Drawn gamepads"
          data-folded={isFolded}
        >
          <style>{DOCK_STYLES}</style>
          <div className="bar">
            {!isFolded && <p>Drag the sticks. Right-click holds a control.</p>}
            <button type="button" data-tool="fold" aria-label={foldLabel} title={foldLabel}>
              {isFolded ? (
                <svg viewBox="0 0 24 24" aria-hidden>
                  <path d={PAD_ICON} />
                </svg>
              ) : (
                'Hide'
              )}
            </button>
          </div>
          <div className="pads" hidden={isFolded}>
            {allHands.map((hands, index) => (
              <PadCard key={index} hands={hands} index={index} isNumbered={hasSeveral} />
            ))}
          </div>
        </section>,
        host.shadowRoot!,
      )}
      {isInline && <div ref={slot} />}
      {!isInline && !isFolded && createPortal(<style>{ROOM_STYLES}</style>, document.head)}
    </>
  );
}
