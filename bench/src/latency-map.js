import { button, defineActionMap } from 'react-game-input/core';

export const map = defineActionMap('latency', { fire: button('Space') });
