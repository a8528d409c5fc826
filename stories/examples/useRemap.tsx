import { button, defineActionMap, useActionPrompt, useRemap } from 'react-game-input';

const hero = defineActionMap('hero', { jump: button('Space') });

export function RebindJump() {
  const { groups, capture, startCapture } = useRemap({ maps: [hero] });
  const key = useActionPrompt(hero, 'jump', { device: 'keyboard' });
  const slot = groups[0]?.actions[0]?.slots.keyboard?.[0];
  if (capture) return <p>Press a key within {capture.secondsLeft} s</p>;
  return slot && <button onClick={() => startCapture(slot)}>Jump: {key}</button>;
}
