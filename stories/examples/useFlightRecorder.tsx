import {
  EngineErrorBoundary,
  button,
  defineActionMap,
  defineSimulation,
  useActionMap,
  useFlightRecorder,
  useGameLoop,
} from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { jump: button('Space') });

const game = defineSimulation({
  maps: [hero],
  create: () => ({ jumps: 0 }),
  step(world, { input }) {
    world.jumps += input.read().jump.presses;
    if (world.jumps > 2) throw new Error('Too many jumps.');
  },
  save: JSON.stringify,
  load: JSON.parse,
});

function Round() {
  const recorder = useFlightRecorder(game, useActionMap(hero), { version: '1.0.0' });
  useGameLoop(recorder.step, { hz: 60 });
  return <p>Jump three times, and the screen offers a report</p>;
}

export const Game = () => (
  <EngineErrorBoundary>
    <Round />
  </EngineErrorBoundary>
);
