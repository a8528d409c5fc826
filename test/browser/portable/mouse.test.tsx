import { screen } from '@testing-library/react';
import { button, defineActionMap, delta } from 'react-game-input';
import { describe, expect, test } from 'vitest';
import { mouse } from '../../support/driver.js';
import { Filler, recordEvents, renderScene, settledScroll } from '../../support/scene.js';

const game = defineActionMap('mouse', {
  fire: button('Mouse.Left'),
  aim: button('Mouse.Right'),
  zoom: delta('Mouse.Wheel'),
});

const page = (
  <>
    <canvas data-testid="canvas" width={400} height={300} />
    <button>Options</button>
    <Filler />
  </>
);
const canvas = () => screen.getByTestId('canvas');
const besideCanvas = { x: 800, y: 500 };

describe('buttons', () => {
  test('a click presses and releases, and mouse-down keeps its default', async () => {
    const events = recordEvents('mousedown');
    const { log } = renderScene(game, page);
    await mouse.click(canvas());
    expect(log).toEqual(['press fire', 'release fire']);
    expect(events).toMatchObject([{ isTrusted: true, defaultPrevented: false }]);
  });

  test('a second button counts while the first is held', async () => {
    const { log } = renderScene(game, page);
    await mouse.move(canvas());
    await mouse.down('right');
    await mouse.down('left');
    await mouse.up('right');
    await mouse.up('left');
    expect(log).toEqual(['press aim', 'press fire', 'release aim', 'release fire']);
  });

  test('a click on a page control stays with the page', async () => {
    const clicks = recordEvents('click');
    const { log } = renderScene(game, page);
    await mouse.click(screen.getByRole('button'));
    expect(clicks).toHaveLength(1);
    expect(log).toEqual([]);
  });

  test('a button that is let go over a page control is released', async () => {
    const { log } = renderScene(game, page);
    await mouse.move(canvas());
    await mouse.down();
    await mouse.move(screen.getByRole('button'));
    await mouse.up();
    expect(log).toEqual(['press fire', 'release fire']);
  });

  test('a handler runs inside the mouse event, with its user activation', async () => {
    let seen;
    const fire = () => (seen = [window.event?.isTrusted, navigator.userActivation.isActive]);
    renderScene(game, page, { onPress: { fire } });
    await mouse.click(canvas());
    expect(seen).toEqual([true, true]);
  });

  test('a bound right button opens no menu over a canvas', async () => {
    const menus = recordEvents('contextmenu');
    const { log } = renderScene(game, page);
    await mouse.click(canvas(), 'right');
    expect(menus).toMatchObject([{ defaultPrevented: true }]);
    expect(log).toEqual(['press aim', 'release aim']);
  });
});

describe('motion', () => {
  test('moves add up to the distance since the last read', async () => {
    const { input } = renderScene(defineActionMap('look', { look: delta('Mouse.Move') }), page);
    await mouse.move({ x: 90, y: 90 });
    await mouse.move({ x: 100, y: 100 });
    input.read();
    await mouse.move({ x: 130, y: 110 });
    await mouse.move({ x: 160, y: 80 });
    expect(input.read().look).toMatchObject({ x: 60, y: -20 });
    expect(input.read().look).toMatchObject({ x: 0, y: 0 });
  });

  test('a bound wheel turns over a canvas without scrolling the page', async () => {
    const { input } = renderScene(game, page);
    await mouse.wheel(canvas(), 120);
    expect(await settledScroll()).toBe(0);
    expect(input.read().zoom).toMatchObject({ x: 0, y: 120 });
  });

  test('a bound wheel still scrolls the page beside the canvas', async () => {
    renderScene(game, page);
    await mouse.wheel(besideCanvas, 120);
    await expect.poll(settledScroll).toBeGreaterThan(0);
  });

  test('a wheel that is not bound scrolls the page over a canvas', async () => {
    renderScene(defineActionMap('no wheel', { fire: button('Mouse.Left') }), page);
    await mouse.wheel(canvas(), 120);
    await expect.poll(settledScroll).toBeGreaterThan(0);
  });
});
