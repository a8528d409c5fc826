import { useState } from 'react';
import { useChord, useGamepadPolling } from 'react-game-input';

export function Drum() {
  const [hits, setHits] = useState(0);
  useGamepadPolling();
  useChord('Pad.South', () => setHits(hits + 1));
  return <p>{hits} hits, however short</p>;
}
