import { useRef } from 'react';
import { WASD, button, defineActionMap, useActionMap, useGameLoop, vector } from 'react-game-input';

const hero = defineActionMap('hero', {
  move: vector([WASD, 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
});

export function Hero() {
  const sprite = useRef<HTMLDivElement>(null);
  const x = useRef(0);
  const input = useActionMap(hero, { onPress: { jump: () => console.log('Jump') } });
  useGameLoop(({ dt }) => {
    x.current += input.read().move.x * 200 * dt;
    sprite.current?.style.setProperty('translate', `${x.current}px`);
  });
  return <div ref={sprite}>Hero</div>;
}
