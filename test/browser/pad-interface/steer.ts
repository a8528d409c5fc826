import { act } from '@testing-library/react';
import { clientPoint } from '../../support/driver.js';
import { play } from './helpers.js';

export const cursor = () => document.querySelector('.rgi-cursor');

export function cursorPoint() {
  const { x, y } = cursor().getBoundingClientRect();
  return { x, y };
}

/** Pushes the stick towards a point or an element's centre, and eases off as a player would. */
export async function steer(tilt, where) {
  const goal = clientPoint(where);
  for (let left = 600; left; left--) {
    const { x, y } = cursorPoint();
    const distance = Math.hypot(goal.x - x, goal.y - y);
    if (distance < 5 && !cursor().hidden) return tilt(0, 0);
    const push = Math.min(1, 0.55 + distance / 150) / distance;
    await tilt((goal.x - x) * push, (goal.y - y) * push);
  }
  throw new Error(`The cursor did not reach ${goal.x}, ${goal.y}.`);
}

/** Renders a game with a cursor, whose first pad has been picked up. */
export function playWithCursor(ui, options = {}) {
  const game = play(ui, options);
  const { rig } = game;
  const handsOn = (pad) => {
    const moveTo = (where) =>
      steer((x, y) => {
        pad.move('Pad.LeftStick', x, y);
        rig.advance(16);
      }, where);
    return {
      moveTo,
      click: async (where) => {
        await moveTo(where);
        await act(async () => pad.press('Pad.South'));
        await act(async () => pad.release('Pad.South'));
      },
    };
  };
  game.tap('Select');
  rig.advance(16);
  return { ...game, ...handsOn(game.pad), handsOn };
}
