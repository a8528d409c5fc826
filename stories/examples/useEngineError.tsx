import { AssetError, EngineErrorBoundary, useEngineError } from 'react-game-input';
import 'react-game-input/styles.css';

const loadLevel = () => Promise.reject(new AssetError('level-2.json is missing.'));

function Door() {
  const { guard } = useEngineError();
  return <button onClick={guard(loadLevel)}>Next level</button>;
}

export const Game = () => (
  <EngineErrorBoundary>
    <Door />
  </EngineErrorBoundary>
);
