import { useEffect, useState } from 'react';
import { ARROWS, WASD, button, defineActionMap, useKeyBridge, vector } from 'react-game-input';

const platformer = defineActionMap('platformer', {
  move: vector([WASD, 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
});

/** Stands for a game that knows only the arrows and Z. */
function OldGame() {
  const [heard, setHeard] = useState('nothing');
  useEffect(() => {
    const hear = ({ code }: KeyboardEvent) => setHeard(code);
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, []);
  return <p>The game heard {heard}</p>;
}

export function Bridged() {
  useKeyBridge(platformer, { move: ARROWS, jump: 'KeyZ' });
  return <OldGame />;
}
