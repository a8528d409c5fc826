// A real menu would stay open and take the keys in other engines; headless Chromium shows none.
import { button, defineActionMap } from 'react-game-input';
import { expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/driver.js';
import { recordEvents, renderScene } from '../../support/scene.js';

test('a context menu opens where the right button is not bound, and cancels held keys', async () => {
  const menus = recordEvents('contextmenu');
  const { log, container } = renderScene(
    defineActionMap('walk', { walk: button('KeyW') }),
    <canvas />,
  );
  await keyboard.down('KeyW');
  await mouse.click(container.querySelector('canvas')!, 'right');
  expect(menus).toMatchObject([{ defaultPrevented: false }]);
  await expect.poll(() => log).toEqual(['press walk', 'cancel walk']);
});

test('the page beside a canvas keeps its menu although the right button is bound', async () => {
  const menus = recordEvents('contextmenu');
  const { input } = renderScene(defineActionMap('aim', { aim: button('Mouse.Right') }), <canvas />);
  await mouse.move({ x: 800, y: 500 });
  await mouse.down('right');
  await expect.poll(() => menus).toMatchObject([{ defaultPrevented: false }]);
  await expect.poll(() => input.read().aim.held).toBe(false);
});
