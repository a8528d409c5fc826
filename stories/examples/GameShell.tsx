import { useRef } from 'react';
import {
  ARROWS,
  GameShell,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';

const flight = defineActionMap('flight', {
  move: vector([WASD, ARROWS, 'Pad.LeftStick']),
  boost: button(['Space', 'Pad.South']),
});

function Ship() {
  const ship = useRef<HTMLDivElement>(null);
  const at = useRef({ x: 0, y: 0 });
  const input = useActionMap(flight);
  useGameLoop(({ dt }) => {
    const { move, boost } = input.read();
    const step = (boost.held ? 500 : 200) * dt;
    at.current.x += move.x * step;
    at.current.y += move.y * step;
    ship.current!.style.translate = `${at.current.x}px ${at.current.y}px`;
  });
  return (
    <div ref={ship} style={{ width: 'fit-content', fontSize: 40 }}>
      🚀
    </div>
  );
}

export const Game = ({ hints = true }) => (
  <GameShell name="rocket" maps={[flight]} hints={hints}>
    <Ship />
  </GameShell>
);
