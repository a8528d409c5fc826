import { TouchButton, button, defineActionMap, useActionMap } from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { jump: button(['Space', 'Pad.South']) });

export function Game() {
  useActionMap(hero, { onPress: { jump: () => console.log('Jump') } });
  return (
    <div style={{ position: 'relative', height: 300 }}>
      <TouchButton map={hero} action="jump" />
    </div>
  );
}
