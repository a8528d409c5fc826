import { EngineErrorBoundary, useChord } from 'react-game-input';
import 'react-game-input/styles.css';

function Level() {
  useChord('KeyX', () => {
    throw new Error('The level broke.');
  });
  return <p>Press X to crash</p>;
}

export const Game = () => (
  <EngineErrorBoundary onError={(error) => console.log(error.code)}>
    <Level />
  </EngineErrorBoundary>
);
