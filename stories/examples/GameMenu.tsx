import { useState } from 'react';
import { GameMenu } from 'react-game-input';

export function Pausable({ wrap = true }) {
  const [isPaused, setPaused] = useState(true);
  const resume = () => setPaused(false);
  if (!isPaused) return <button onClick={() => setPaused(true)}>Pause</button>;
  return (
    <GameMenu modal wrap={wrap} onBack={resume} style={{ display: 'grid', gap: 8 }}>
      <button onClick={resume}>Resume</button>
      <label>
        Volume <input type="range" step={5} />
      </label>
    </GameMenu>
  );
}
