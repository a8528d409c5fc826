import { useState } from 'react';
import {
  button,
  defineActionMap,
  defineSimulation,
  useActionMap,
  useGameLoop,
  useRecorder,
} from 'react-game-input';

const hero = defineActionMap('hero', { jump: button('Space') });

const game = defineSimulation({
  maps: [hero],
  create: () => ({ jumps: 0 }),
  step: (world, { input }) => void (world.jumps += input.read().jump.presses),
});

export function Game() {
  const [jumps, setJumps] = useState(0);
  const recorder = useRecorder(game, useActionMap(hero));
  useGameLoop(recorder.step, { hz: 60, onFrame: () => setJumps(recorder.state.jumps) });
  return <button onClick={() => recorder.play()}>Replay {jumps} jumps</button>;
}
