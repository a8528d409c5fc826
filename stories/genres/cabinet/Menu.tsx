import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import {
  InputLayer,
  RemapPanel,
  button,
  defineActionMap,
  useActionMap,
  useMenuNavigation,
  type ActionMap,
} from 'react-game-input';

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** Only a game in play can pause. */
export const paused = (phase: Phase) => (phase === 'playing' ? 'paused' : phase);

const pausing = defineActionMap(
  'genre-pause',
  { pause: button(['Escape', 'KeyP', 'Pad.Start']) },
  { label: 'Menu' },
);

export function PauseButton({ onPause }: { onPause: () => void }) {
  useActionMap(pausing, { onPress: { pause: onPause } });
  return (
    <button type="button" className="genre-pause" aria-label="Pause" onClick={onPause}>
      <svg viewBox="0 0 12 12" aria-hidden>
        <path d="M2 1h3v10H2zM7 1h3v10H7z" />
      </svg>
    </button>
  );
}

interface MenuProps {
  phase: Phase;
  /** What to do in the game, shown before it starts. */
  goal: string;
  /** How it ended. */
  result: string;
  maps: ActionMap[];
  settings?: ComponentProps<typeof RemapPanel>['settings'];
  onPlay: () => void;
  /** More buttons. */
  children?: ReactNode;
}

function Choices(props: MenuProps & { onControls: () => void }) {
  const { phase, goal, result, onPlay, onControls, children } = props;
  const menu = useRef<HTMLDivElement>(null);
  const isOver = phase === 'over';
  useMenuNavigation(menu, { ignoreMashing: isOver });
  useActionMap(pausing, { onPress: { pause: onPlay } });
  return (
    <div ref={menu} className="rgi-surface genre-choices">
      <h2 className="rgi-title">{isOver ? result : phase === 'paused' ? 'Paused' : 'Ready?'}</h2>
      <p className="rgi-muted">{goal}</p>
      <button type="button" className="rgi-button" data-variant="primary" onClick={onPlay}>
        {isOver ? 'Play again' : phase === 'paused' ? 'Resume' : 'Play'}
      </button>
      {children}
      <button type="button" className="rgi-button" onClick={onControls}>
        Controls
      </button>
    </div>
  );
}

/** What covers a game that is not in play. Its modal layer keeps all input from the game. */
export function Menu(props: MenuProps) {
  const { phase, maps, settings } = props;
  const [showsControls, setShowsControls] = useState(false);
  if (phase === 'playing') return null;
  return (
    <InputLayer modal>
      <div className="genre-menu">
        {showsControls ? (
          <RemapPanel
            maps={[...maps, pausing]}
            settings={settings}
            onClose={() => setShowsControls(false)}
          />
        ) : (
          <Choices {...props} onControls={() => setShowsControls(true)} />
        )}
      </div>
    </InputLayer>
  );
}
