import { ARROWS, TouchDPad, defineActionMap, useActionMap, vector } from 'react-game-input';
import 'react-game-input/styles.css';

const crawler = defineActionMap('crawler', { step: vector(ARROWS, { directions: 4 }) });

export function Game() {
  useActionMap(crawler, { onPress: { step: ({ x, y }) => console.log('Step', x, y) } });
  return (
    <div style={{ position: 'relative', height: 300 }}>
      <TouchDPad map={crawler} action="step" diagonals={false} />
    </div>
  );
}
