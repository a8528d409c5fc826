import { useEffect, useState } from 'react';
import { EngineErrorBoundary, useInterruption } from 'react-game-input';
import 'react-game-input/styles.css';

function Clock() {
  const [seconds, setSeconds] = useState(0);
  const interruption = useInterruption();
  useEffect(() => {
    if (interruption) return undefined;
    const timer = setInterval(() => setSeconds((old) => old + 1), 1000);
    return () => clearInterval(timer);
  }, [interruption]);
  return <p>{seconds} s played</p>;
}

export const Game = () => (
  <EngineErrorBoundary>
    <Clock />
  </EngineErrorBoundary>
);
