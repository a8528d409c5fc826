import { useWatchAudio } from 'react-game-input';

// Render it inside an <EngineErrorBoundary>.
export function Sound({ context, isMuted }: { context: AudioContext; isMuted: boolean }) {
  // A game that suspends its own sound to mute it stops watching meanwhile.
  useWatchAudio(isMuted ? null : context);
  return null;
}
