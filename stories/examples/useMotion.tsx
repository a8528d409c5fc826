import { useState } from 'react';
import { WASD, button, defineActionMap, useMotion, vector } from 'react-game-input';

const fighter = defineActionMap('fighter', {
  move: vector([WASD, 'Pad.DPad']),
  punch: button(['KeyJ', 'Pad.West']),
});

export function Specials() {
  const [fireballs, setFireballs] = useState(0);
  // Down, down-forward, forward, and punch.
  useMotion('236', () => setFireballs(fireballs + 1), {
    map: fighter,
    direction: 'move',
    button: 'punch',
  });
  return <p>{fireballs} fireballs</p>;
}
