import { act } from '@testing-library/react';
import { pointer } from '../core/helpers.js';

/** Simulated fingers on an element. Each call returns its event. */
export function fingersOn(target = document.body) {
  const send =
    (type) =>
    (pointerId, clientX = 0, clientY = 0) => {
      let event;
      const init = { pointerType: 'touch', pointerId, clientX, clientY };
      act(() => void (event = pointer(type, init, target)));
      return event;
    };
  return {
    down: send('pointerdown'),
    move: send('pointermove'),
    up: send('pointerup'),
    cancel: send('pointercancel'),
  };
}

/** Lets promises settle, and React render what follows. */
export const settle = () => act(() => new Promise((resolve) => setTimeout(resolve)));
