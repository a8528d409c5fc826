import { useState } from 'react';
import { VirtualCursor } from 'react-game-input';
import 'react-game-input/styles.css';

export function Mine() {
  const [gold, setGold] = useState(0);
  return (
    <>
      <button onClick={() => setGold(gold + 1)}>Dig: {gold} gold</button>
      <VirtualCursor />
    </>
  );
}
