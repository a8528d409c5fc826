import { button, createInputManager, defineActionMap } from 'react-game-input/core';

const flight = defineActionMap('flight', {
  fire: button(['Space', 'Mouse.Left']),
  bomb: button('KeyB'),
});
const manager = createInputManager({ storageKey: 'remap-test' });
const write = ({ action }) => document.body.append(`${action} `);

manager.start();
manager.activate(flight, { onPress: { fire: write, bomb: write } });
addEventListener('contextmenu', (event) => event.preventDefault(), true);
document.title = 'ready';
