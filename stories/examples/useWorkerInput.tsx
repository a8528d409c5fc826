import { WASD, button, defineActionMap, useWorkerInput, vector } from 'react-game-input';

// In the worker: `const input = await receiveInput(flight)`, and then `input.read()` in its loop.
const flight = defineActionMap('flight', { move: vector(WASD), fire: button('Space') });

export function Controls({ worker }: { worker: Worker }) {
  useWorkerInput(worker, flight);
  return null;
}
