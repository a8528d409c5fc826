import { useRef } from 'react';
import { usePointer } from 'react-game-input';

export function Board() {
  const board = useRef<HTMLDivElement>(null);
  const column = usePointer(board, ({ element, inside }) =>
    inside ? Math.floor(element.x / 40) + 1 : 'none',
  );
  return (
    <div ref={board} style={{ width: 320, height: 320, outline: '1px solid' }}>
      Column: {column}
    </div>
  );
}
