import { useState } from 'react';
import { button, defineActionMap, useActionMap, useTouch } from 'react-game-input';

const runner = defineActionMap('runner', { jump: button(['Touch.SwipeUp', 'Space']) });

export function Runner() {
  const [jumps, setJumps] = useState(0);
  useTouch();
  useActionMap(runner, { onPress: { jump: () => setJumps(jumps + 1) } });
  return <canvas aria-label={`${jumps} jumps`} style={{ outline: '1px solid' }} />;
}
