import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import axe from 'axe-core';
import { StrictMode, useState } from 'react';
import {
  InputProvider,
  RemapPanel,
  TouchButton,
  TouchLayoutEditor,
  TouchStick,
  button,
  defineActionMap,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { send, touch } from '../../support/cdp.js';
import { clientPoint, frames, keyboard } from '../../support/driver.js';
import { Listener } from '../../support/scene.js';

const hero = defineActionMap('hero', {
  move: vector('Pad.LeftStick'),
  fire: button('Space'),
  jump: button('KeyJ'),
});
const Controls = ({ slide = false, floating = false }) => (
  <>
    <TouchStick map={hero} action="move" size={100} floating={floating} />
    <TouchButton map={hero} action="fire" slide={slide} />
    <TouchButton map={hero} action="jump" slide={slide} offset={[110, 24]} />
  </>
);

async function play(ui, [width, height] = [390, 700], style = {}) {
  const game = { log: [], input: undefined };
  await page.viewport(width, height);
  render(
    <StrictMode>
      <InputProvider storageKey="layout-test">
        <main
          style={{ position: 'fixed', top: 0, left: 0, width: '100vw', height: '100vh', ...style }}
        >
          <Listener map={hero} log={game.log} onReader={(input) => (game.input = input)} />
          {ui}
        </main>
      </InputProvider>
    </StrictMode>,
  );
  await frames();
  return game;
}

afterEach(() => localStorage.clear());

const control = (name) => screen.getByRole('button', { name });
const centre = (name) => clientPoint(control(name));
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const stored = () => JSON.parse(localStorage.getItem('layout-test')).players[0].settings;
const violations = async () =>
  (await axe.run(document.querySelector('main'))).violations.map(({ id }) => id);

async function drag(from, ...path) {
  await touch.start(1, from);
  for (const point of path) await touch.move(1, point);
  await touch.end(1);
}

test('a button that a finger moved is there after a reload, each way up, and plays', async () => {
  const { log } = await play(<RemapPanel maps={[hero]} touchControls={<Controls />} />);
  fireEvent.click(screen.getByRole('tab', { name: 'Touch' }));
  expect(await violations()).toEqual([]);
  fireEvent.click(control('Edit layout'));
  await frames();
  await drag(control('Fire'), { x: 200, y: 450 });
  expect(await violations()).toEqual([]);
  await page.viewport(700, 390);
  await vi.waitFor(() => expect(centre('Fire')).toEqual(near(640, 330)));
  await frames();
  await drag(control('Fire'), { x: 620, y: 100 });
  await keyboard.tap('Escape');
  await vi.waitFor(() => expect(control('Edit layout')).toHaveFocus());
  expect(log).toEqual([]);

  // A new document has nothing of this one but its storage.
  cleanup();
  await page.viewport(700, 700);
  const frame = Object.assign(document.createElement('iframe'), {
    src: '/test/support/saved-layout.html',
  });
  const turn = (width, height) =>
    (frame.style.cssText = `position:fixed;top:0;left:0;border:0;width:${width}px;height:${height}px`);
  const shownAt = (x, y) =>
    vi.waitFor(() => {
      const box = frame.contentDocument.querySelector('button').getBoundingClientRect();
      expect({ x: box.x + 36, y: box.y + 36 }).toEqual(near(x, y));
    }, 20_000);
  turn(390, 700);
  document.body.append(frame);
  onTestFinished(() => frame.remove());
  await shownAt(200, 450);
  frame.contentWindow.focus();
  await drag({ x: 200, y: 450 });
  turn(700, 390);
  await shownAt(620, 100);
  await drag({ x: 620, y: 100 });
  expect(frame.contentDocument.title).toBe('fire;fire;');
}, 60_000);

test('the editor resizes, fades, floats, mirrors, resets and undoes, and takes the arrow keys', async () => {
  await play(
    <TouchLayoutEditor>
      <Controls />
    </TouchLayoutEditor>,
  );
  const set = (name, value) =>
    fireEvent.change(screen.getByRole('slider', { name }), { target: { value } });
  fireEvent.click(screen.getByRole('checkbox', { name: 'Stick follows the thumb' }));
  expect(stored()).toEqual([
    {
      name: 'touchLayout',
      map: 'hero',
      action: 'move',
      device: 'portrait/stick',
      value: { floating: true },
    },
  ]);
  control('Fire').focus();
  await keyboard.tap('ArrowUp');
  expect(centre('Fire')).toEqual(near(330, 632));
  expect(control('Fire')).toHaveFocus();
  expect(screen.getByRole('status')).toHaveTextContent(
    'Fire: 92% from the left, 95% from the top.',
  );
  set('Size', 1.5);
  set('Opacity', 0.5);
  set('From the left', 1);
  expect(control('Fire').getBoundingClientRect()).toMatchObject({ width: 108, right: 390 });
  expect(getComputedStyle(control('Fire').firstElementChild).filter).toBe('opacity(0.5)');
  fireEvent.click(control('Mirror'));
  expect([centre('Move').x, centre('Fire').x]).toEqual([316, 54]);
  fireEvent.click(control('Reset'));
  expect(stored()).toEqual([]);
  fireEvent.click(control('Undo'));
  expect(centre('Move').x).toBe(316);
  fireEvent.click(control('Undo'));
  expect(centre('Move').x).toBe(74);
});

const TURNED = {
  width: '100vh',
  height: '100vw',
  transformOrigin: '0 0',
  transform: 'translateX(100vw) rotate(90deg)',
};

test.each([
  [{ x: 1e308, y: 1e308, scale: 1e9 }],
  [{ x: -500, y: -1, scale: -3, corner: 'top-right' }],
  [{ x: 9000, y: 9000, scale: 2, floating: true, corner: 'top-right' }],
  [{ x: '1e9', y: null, scale: {}, corner: 'middle', opacity: 'none' }],
])('the saved layout %j stays in the safe area of any screen', async (value) => {
  const settings = ['portrait', 'landscape'].flatMap((way) =>
    [
      ['move', 'stick'],
      ['fire', 'button'],
    ].map(([action, kind]) => ({
      name: 'touchLayout',
      map: 'hero',
      action,
      device: `${way}/${kind}`,
      value,
    })),
  );
  localStorage.setItem(
    'layout-test',
    JSON.stringify({ format: 'react-game-input/profiles', version: 1, players: [{ settings }] }),
  );
  await send('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: 40, right: 10, top: 20, bottom: 30 },
  });
  onTestFinished(() => send('Emulation.setSafeAreaInsetsOverride', { insets: {} }));
  for (const [width, height, style] of [
    [200, 220],
    [740, 340],
    [320, 568, TURNED],
  ]) {
    await play(<Controls />, [width, height], style);
    for (const name of ['Move', 'Fire']) {
      const { left, top, right, bottom } = control(name).firstElementChild.getBoundingClientRect();
      expect(
        Math.min(left - 40, top - 20, width - 10 - right, height - 30 - bottom),
      ).toBeGreaterThan(-0.5);
      expect(right - left).toBeGreaterThanOrEqual(36);
    }
    cleanup();
  }
});

test.each(['rotate(90deg)', 'rotate(-30deg) scale(0.5, 0.8)', 'scaleX(-1) skewY(15deg)'])(
  'sticks are right under %s',
  async (transform) => {
    const { a, b } = new DOMMatrix(transform);
    for (const floating of [false, true]) {
      const { input } = await play(<Controls floating={floating} />, [700, 700], {
        top: 150,
        left: 150,
        width: 400,
        height: 400,
        transform,
      });
      const face = control('Move').firstElementChild;
      const from = floating ? centre('Move') : clientPoint(face);
      await touch.start(1, from);
      expect(clientPoint(face)).toEqual(near(from.x, from.y));
      await touch.move(1, { x: from.x + a * 40, y: from.y + b * 40 });
      expect(input.read().move).toMatchObject(near(0.8, 0));
      await touch.cancel();
      cleanup();
    }
  },
);

test.each([
  [true, ['press fire', 'release fire', 'press jump', 'release jump']],
  [false, ['press fire', 'release fire']],
])('with slide=%s, a thumb that goes on to the next button gives %j', async (slide, heard) => {
  const { log } = await play(<Controls slide={slide} />);
  await drag(control('Fire'), centre('Jump'));
  expect(log).toEqual(heard);
});

test("a page's button takes one click a tap under a held thumb, also once the stick is gone", async () => {
  function Pausable() {
    const [clicks, setClicks] = useState(0);
    return (
      <>
        <button style={{ padding: 30 }} onClick={() => setClicks(clicks + 1)}>
          Pause {clicks}
        </button>
        {clicks === 0 && <Controls />}
      </>
    );
  }
  await play(<Pausable />);
  await touch.start(1, control('Move'));
  for (const clicks of [0, 1]) {
    await touch.start(2, control(`Pause ${clicks}`));
    await touch.end(2);
  }
  await touch.end(1);
  await drag(control('Pause 2'));
  await frames(10);
  expect(control('Pause 3')).toBeVisible();
});
