import { useRef, useState } from 'react';
import { PadNavigation } from 'react-game-input';

export function Mine({ cursor = false }) {
  const [gold, setGold] = useState(0);
  const shop = useRef<HTMLDialogElement>(null);
  return (
    <div style={{ display: 'flex', gap: 12 }}>
      <button onClick={() => setGold(gold + 1)}>Dig: {gold} gold</button>
      <button onClick={() => shop.current?.showModal()}>Shop</button>
      <dialog ref={shop} aria-label="Shop">
        <p>Everything costs all that you have.</p>
        <button onClick={() => setGold(0)}>Buy a lamp</button>{' '}
        <button onClick={() => shop.current?.close()}>Leave</button>
      </dialog>
      <PadNavigation cursor={cursor} />
    </div>
  );
}
