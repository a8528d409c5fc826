import { useRef, useState } from 'react';
import { InputProvider, useChord } from 'react-game-input';

function Game() {
  const [jumps, setJumps] = useState(0);
  useChord('Space', () => setJumps(jumps + 1));
  return <p>Click here, and Space jumps: {jumps}</p>;
}

export function Embedded() {
  const frame = useRef<HTMLDivElement>(null);
  return (
    <div ref={frame}>
      <InputProvider target={frame} storageKey="my-game">
        <Game />
      </InputProvider>
    </div>
  );
}
