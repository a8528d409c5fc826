import { useState } from 'react';
import { useSequence } from 'react-game-input';

export function Cheat() {
  const [lives, setLives] = useState(3);
  useSequence(['ArrowUp', 'ArrowUp', 'ArrowDown', ['KeyB', 'Pad.East']], () => setLives(30));
  return <p>{lives} lives</p>;
}
