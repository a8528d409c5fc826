import { WASD, button, defineActionMap, vector } from 'react-game-input/core';

export const flight = defineActionMap('flight', {
  move: vector(WASD),
  fire: button('Space', { label: 'Fire' }),
  breakHandler: button('Digit1'),
  breakLoop: button('Digit2'),
  breakRender: button('Digit3'),
});
