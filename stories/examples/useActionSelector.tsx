import { button, defineActionMap, useActionSelector } from 'react-game-input';

const knight = defineActionMap('knight', { shield: button(['KeyQ', 'Pad.West']) });

export function ShieldIcon() {
  const isRaised = useActionSelector(knight, ({ shield }) => shield.held);
  return <p>The shield is {isRaised ? 'up' : 'down'}</p>;
}
