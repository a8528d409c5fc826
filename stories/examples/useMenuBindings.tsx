import { useRef } from 'react';
import {
  WASD,
  button,
  defineActionMap,
  useMenuBindings,
  useMenuNavigation,
  vector,
} from 'react-game-input';

const hero = defineActionMap('hero', {
  walk: vector([WASD, 'Pad.LeftStick']),
  talk: button(['KeyE', 'Pad.South']),
});

export function Answers() {
  const menu = useRef<HTMLDivElement>(null);
  useMenuBindings(hero, { move: 'walk', confirm: 'talk' });
  useMenuNavigation(menu);
  return (
    <div ref={menu} style={{ display: 'grid', gap: 8 }}>
      <button onClick={() => console.log('Yes')}>Yes</button>
      <button onClick={() => console.log('No')}>No</button>
    </div>
  );
}
