import { useEffect, useState } from 'react';
import { GameShell, useGameShell } from 'react-game-input';
import 'react-game-input/styles.css';

function Clock() {
  const { isPaused, pause } = useGameShell();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    if (isPaused) return undefined;
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, [isPaused]);
  return <button onClick={pause}>Pause at {seconds} s</button>;
}

export const Game = () => (
  <GameShell name="clock" maps={[]} playing>
    <Clock />
  </GameShell>
);
