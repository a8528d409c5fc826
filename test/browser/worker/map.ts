import { button, defineActionMap } from 'react-game-input/core';

export const counted = defineActionMap('counted', {
  a: button('KeyA'),
  b: button('KeyB'),
  crash: button('KeyC'),
  reject: button('KeyR'),
});
