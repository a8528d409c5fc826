import { render } from '@testing-library/react';
import { axis, button, defineActionMap, useGamepad, vector } from 'react-game-input';
import { expect, test } from 'vitest';
import { renderScene } from '../support/scene.js';
import { plugRealPad } from './real-pad.js';

const SOUTH = 0;
const RIGHT_TRIGGER = 7;

const game = defineActionMap('pad', {
  jump: button('Pad.South'),
  move: vector('Pad.LeftStick'),
  throttle: axis('Pad.RightTrigger', { deadZone: 0 }),
});

async function playWithPad() {
  const scene = renderScene(game);
  const pad = await plugRealPad();
  pad.press(SOUTH);
  await expect.poll(() => scene.log).toEqual(['press jump']);
  return { ...scene, pad };
}

test('a real Gamepad presses and releases an action, once each', async () => {
  const { pad, log } = await playWithPad();
  expect(navigator.getGamepads().find(Boolean)).toBeInstanceOf(Gamepad);
  pad.release(SOUTH);
  await expect.poll(() => log).toEqual(['press jump', 'release jump']);
});

test('a stick passes through the dead zone, and a trigger stays analog', async () => {
  const { pad, input } = await playWithPad();
  pad.moveAxis(0, -0.75);
  pad.press(RIGHT_TRIGGER, 0.4);
  await expect.poll(() => input.read().move.x).toBeCloseTo(-(0.75 - 0.15) / (0.95 - 0.15));
  await expect.poll(() => input.read().throttle.value).toBeCloseTo(0.4);
  pad.moveAxis(0, 0.1);
  await expect.poll(() => input.read().move.x).toBe(0);
});

test('unplugging with the stick tilted cancels and centres', async () => {
  const { pad, input, log } = await playWithPad();
  pad.moveAxis(1, 1);
  await expect.poll(() => input.read().move.y).toBe(1);
  await pad.unplug();
  await expect.poll(() => log.slice(2).toSorted()).toEqual(['cancel jump', 'cancel move']);
  expect(input.read().move).toMatchObject({ x: 0, y: 0, held: false });
});

test('a pad that was connected before the game mounted works', async () => {
  const { pad, unmount, log } = await playWithPad();
  pad.release(SOUTH);
  await expect.poll(() => log).toContain('release jump');
  unmount();

  const Status = () => useGamepad((it) => `${it.family} ${it.buttons.South.held}`);
  const { container } = render(<Status />);
  await expect.poll(() => container.textContent).toBe('xbox false');
  pad.press(SOUTH);
  await expect.poll(() => container.textContent).toBe('xbox true');
});
