import { useWatchWorker } from 'react-game-input';

// Render it inside an <EngineErrorBoundary>.
export function Pathfinding({ worker }: { worker: Worker }) {
  useWatchWorker(worker);
  return null;
}
