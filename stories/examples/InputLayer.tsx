import { useState } from 'react';
import { InputLayer, useChord } from 'react-game-input';

function PauseMenu({ onClose }: { onClose: () => void }) {
  useChord('Escape', onClose);
  return <p>Paused</p>;
}

export function Game() {
  const [isPaused, setPaused] = useState(false);
  useChord('Escape', () => setPaused(true));
  useChord('Space', () => console.log('Fire')); // Not heard while the layer is there.
  if (!isPaused) return <p>Playing</p>;
  return (
    <InputLayer modal>
      <PauseMenu onClose={() => setPaused(false)} />
    </InputLayer>
  );
}
