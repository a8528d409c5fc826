import { useState } from 'react';
import { InputLayer, RemapPanel, WASD, button, defineActionMap, vector } from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', {
  move: vector([WASD, 'Pad.LeftStick'], { required: true }),
  jump: button(['Space', 'Pad.South']),
});

export function Controls() {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen) return <button onClick={() => setOpen(true)}>Controls</button>;
  return (
    <InputLayer modal>
      <RemapPanel maps={[hero]} onClose={() => setOpen(false)} />
    </InputLayer>
  );
}
