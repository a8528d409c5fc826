import { TouchStick, WASD, defineActionMap, useActionSelector, vector } from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { move: vector([WASD, 'Pad.LeftStick']) });

export function Game() {
  const { x, y } = useActionSelector(hero, ({ move }) => move);
  return (
    <div style={{ position: 'relative', height: 300 }}>
      {x.toFixed(2)}, {y.toFixed(2)}
      <TouchStick map={hero} action="move" />
    </div>
  );
}
