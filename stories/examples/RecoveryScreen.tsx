import {
  EngineError,
  EngineErrorBoundary,
  RecoveryScreen,
  useEngineError,
  type RecoveryProps,
} from 'react-game-input';
import 'react-game-input/styles.css';

class KickedError extends EngineError {}

const Kicked = (props: RecoveryProps) => (
  <RecoveryScreen {...props} title="The host has left" message="Your score is saved." />
);

function Match() {
  const { report } = useEngineError();
  return <button onClick={() => report(new KickedError('No host.'))}>Lose the host</button>;
}

export const Game = () => (
  <EngineErrorBoundary screens={[[KickedError, Kicked]]}>
    <Match />
  </EngineErrorBoundary>
);
