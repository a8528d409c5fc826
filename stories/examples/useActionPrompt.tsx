import { button, defineActionMap, useActionPrompt } from 'react-game-input';

const world = defineActionMap('world', { open: button(['KeyE', 'Pad.West']) });

export function DoorHint() {
  const name = useActionPrompt(world, 'open');
  return <p>Press {name} to open the door</p>;
}
