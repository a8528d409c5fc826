import { useRef } from 'react';
import { useGameLoop } from 'react-game-input';

export function Clock({ paused = false }) {
  const face = useRef<HTMLOutputElement>(null);
  const seconds = useRef(0);
  useGameLoop(({ dt }) => (seconds.current += dt), {
    hz: 60,
    paused,
    onFrame: () => face.current?.replaceChildren(seconds.current.toFixed(1)),
  });
  return <output ref={face} />;
}
