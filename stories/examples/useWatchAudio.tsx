import { useWatchAudio } from 'react-game-input';

// Render it inside an <EngineErrorBoundary>.
export function Sound({ context }: { context: AudioContext }) {
  useWatchAudio(context);
  // The game's own `suspend()` shows no screen.
  return <button onClick={() => void context.suspend()}>Mute</button>;
}
