import {
  TouchControls,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', {
  move: vector([WASD, 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
});

export function Game() {
  useActionMap(hero, { onPress: { jump: () => console.log('Jump') } });
  return (
    <div style={{ position: 'relative', height: 300 }}>
      <TouchControls maps={[hero]} />
    </div>
  );
}
