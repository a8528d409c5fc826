import { useState } from 'react';
import { useGameLoop } from 'react-game-input';

/** Reads plain data from the game ten times a second, and renders only when it has changed. */
export function useSampled<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useGameLoop(
    () => {
      const next = read();
      if (JSON.stringify(next) !== JSON.stringify(value)) setValue(next);
    },
    { hz: 10 },
  );
  return value;
}
