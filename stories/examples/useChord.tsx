import { useState } from 'react';
import { useChord } from 'react-game-input';

export function QuickSave() {
  const [saves, setSaves] = useState(0);
  useChord(['Mod+KeyS', 'Pad.LeftBumper+Pad.RightBumper'], () => setSaves(saves + 1));
  return <p>Saved {saves} times</p>;
}
