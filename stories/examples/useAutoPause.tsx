import { useState } from 'react';
import { useAutoPause } from 'react-game-input';

export function Game() {
  const [pausedBy, setPausedBy] = useState<string>();
  useAutoPause(({ reason }) => setPausedBy(reason));
  if (!pausedBy) return <p>Playing</p>;
  return <button onClick={() => setPausedBy(undefined)}>Paused by {pausedBy}. Resume</button>;
}
