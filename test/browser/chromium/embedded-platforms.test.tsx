import {
  button,
  createInputManager,
  defineActionMap,
  delta,
  point,
  touchDevice,
} from 'react-game-input/core';
import { expect, onTestFinished, test } from 'vitest';
import { touch } from '../../support/cdp.js';
import { keyboard, mouse } from '../../support/driver.js';

const map = defineActionMap('embedded', {
  jump: button('Space'),
  charge: button('Space', { hold: 1000 }),
  aim: point(['Mouse.Position', 'Touch.Position']),
  drag: delta('Touch.Drag'),
  right: button('Touch.SwipeRight'),
});

function add(html) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.style.cssText = 'position:absolute;left:100px;top:100px;transform-origin:0 0';
  holder.innerHTML = html;
  onTestFinished(() => holder.remove());
  return holder.firstElementChild;
}

function playIn(target, options = {}) {
  const manager = createInputManager({ target, storageKey: null, ...options });
  onTestFinished(manager.start());
  manager.addDevice(touchDevice);
  const log = [];
  const onPress = Object.fromEntries(
    ['jump', 'charge', 'right'].map((name) => [name, () => log.push(name)]),
  );
  return { log, input: manager.activate(map, { onPress }) };
}
const rounded = ({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0];
const canvasWith = (style) =>
  add(`<canvas width="100" height="50" style="display:block;width:200px;height:200px;${style}">`);

test('a tap in a frame that was made later is a tap, and happened just now', async () => {
  await expect.poll(() => performance.now(), { timeout: 5000 }).toBeGreaterThan(2500);
  const { contentWindow } = add('<iframe></iframe>');
  const { input, log } = playIn(contentWindow);
  contentWindow.focus();
  const before = performance.now();
  await keyboard.tap('Space');
  const times = [];
  input.read(({ time }) => times.push(time));
  expect(log).toEqual(['jump']);
  expect(times[0]).toBeGreaterThan(before - 50);
  expect(input.consume('jump', performance.now() - before + 50)).toBe(true);
});

test.each([
  ['object-fit:scale-down', 60, 85],
  ['object-fit:scale-down;width:50px', 5, 92.5],
  ['object-fit:none;object-position:left top', 10, 10],
  ['object-fit:none;object-position:right 20px bottom 10px', 90, 150],
  ['object-fit:contain;object-position:bottom', 20, 120],
  ['object-fit:cover;object-position:0 0', 40, 40],
])('a point is right in a canvas with %s', async (style, x, y) => {
  const { input } = playIn(canvasWith(style));
  await mouse.move({ x: 100 + x, y: 100 + y });
  await expect
    .poll(() => Math.hypot(input.read().aim.x - 10, input.read().aim.y - 10))
    .toBeLessThan(1.5);
});

test.each([
  ['transform:rotate(90deg)', '', 260, 120],
  ['rotate:-90deg', '', 140, 280],
  ['scale:-1 1', '', 280, 140],
  ['rotate:90deg', 'scale(2)', 420, 140],
])('a point is right under %s %s', async (style, outer, x, y) => {
  const canvas = canvasWith(style);
  canvas.parentElement.style.transform = outer;
  const { input } = playIn(canvas);
  await mouse.move({ x, y });
  await expect.poll(() => rounded(input.read().aim)).toEqual([10, 10]);
});

test.each([
  [undefined, [100, 0]],
  [false, [0, 100]],
])('with followRotation %s, a drag down a turned game is %j', async (followRotation, drag) => {
  const { input } = playIn(canvasWith('rotate:90deg'), { followRotation });
  await touch.start(1, { x: 200, y: 150 });
  await touch.move(1, { x: 200, y: 250 });
  await touch.end(1);
  expect(rounded(input.read().drag)).toEqual(drag);
});

test('a game in a web component follows the focus that moves inside it', async () => {
  const root = add('<div></div>').attachShadow({ mode: 'open' });
  root.innerHTML = '<input><div><canvas></canvas><button>Menu</button></div>';
  const { log } = playIn(root.querySelector('div'));
  let clicks = 0;
  root.querySelector('button').onclick = () => clicks++;
  await mouse.click(root.querySelector('input'));
  await keyboard.tap('Space');
  expect(log).toEqual([]);
  await keyboard.tap('Tab');
  await keyboard.tap('Space');
  expect(log).toEqual(['jump']);
  await keyboard.tap('Tab');
  await keyboard.tap('Space');
  expect([log, clicks]).toEqual([['jump'], 1]);
});
