import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import axe from 'axe-core';
import { StrictMode, useRef, useState } from 'react';
import {
  InputLocale,
  InputProvider,
  RemapPanel,
  TouchButton,
  TouchControls,
  TouchLayoutEditor,
  TouchStick,
  button,
  defineActionMap,
  vector,
} from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import 'react-game-input/styles.css';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { SAMPLE_MAPS } from '../../../stories/devices/sample-maps.js';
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
  expect(centre('Fire')).toEqual(near(330, 632));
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

const boxOf = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const drawn = () => [...document.querySelectorAll('.rgi-touch:not([hidden], .rgi-touch-area)')];
const Generated = ({ map }) => (
  <>
    <Listener map={map} log={[]} />
    <TouchControls maps={[map]} show="always" />
  </>
);

test.each([
  [320, 568, 16],
  [568, 320, 16],
  [280, 180, 16],
  [1024, 768, 16],
  [320, 568, 32],
  [568, 320, 32],
])(
  'at %i by %i with %i px text, generated controls fit and all can be reached',
  async (width, height, text) => {
    await page.viewport(1024, 768);
    document.documentElement.style.fontSize = `${text}px`;
    onTestFinished(() => void (document.documentElement.style.fontSize = ''));
    const pause = { left: width - 56, right: width - 12, top: 12, bottom: 56 };
    for (const map of Object.values(SAMPLE_MAPS)) {
      render(
        <div style={{ position: 'fixed', top: 0, left: 0, width, height }}>
          <Generated map={map} />
        </div>,
      );
      const labels = new Set();
      for (let turn = 0; turn < 9; turn++) {
        const boxes = drawn().map(boxOf);
        for (const box of boxes) {
          expect(
            Math.min(box.left, box.top, width - box.right, height - box.bottom),
          ).toBeGreaterThan(0);
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(width < 320 ? 24 : 44);
          expect([pause, ...boxes].filter((other) => overlap(box, other))).toEqual([box]);
        }
        for (const it of document.querySelectorAll('.rgi-touch:not([hidden], .rgi-touch-more)'))
          for (const label of (it.ariaLabel ?? it.textContent).split(', ')) labels.add(label);
        const more = document.querySelector('.rgi-touch-more');
        if (!more) break;
        fireEvent.click(more);
      }
      expect(labels.size).toBe(Object.keys(map.actions).length);
      cleanup();
    }
  },
);

test("labels follow the game's font and grow with the player's text size", async () => {
  await play(
    <>
      <Controls />
      <Generated map={SAMPLE_MAPS.rpg} />
    </>,
    [800, 1000],
    { '--rgi-font': 'serif' },
  );
  const sizes = () =>
    ['Fire', 'Talk'].map((name) => parseFloat(getComputedStyle(control(name)).fontSize));
  const before = sizes();
  document.documentElement.style.fontSize = '200%';
  onTestFinished(() => void (document.documentElement.style.fontSize = ''));
  await frames(3);
  expect(sizes()).toEqual(before.map((size) => expect.closeTo(size * 2, 0)));
  expect(getComputedStyle(control('Talk')).fontFamily).toBe('serif');
});

const moved = {
  name: 'touchLayout',
  map: 'hero',
  action: 'fire',
  device: 'portrait/button',
  value: { corner: 'top-left', x: 0, y: 0, scale: 2 },
};

test.each([
  ['a floating stick', <Controls key="" floating />, 'press move'],
  ['a drag area', <Generated key="" map={SAMPLE_MAPS.firstPerson} />, undefined],
  ['a button that the player has moved', <Controls key="" />, 'press fire'],
])("the page's own controls win over %s", async (name, cover, beside) => {
  const players = [{ settings: name.includes('moved') ? [moved] : [] }];
  localStorage.setItem(
    'layout-test',
    JSON.stringify({ format: 'react-game-input/profiles', version: 1, players }),
  );
  const heard = [];
  const hear = ({ type, currentTarget }) => heard.push(`${type} ${currentTarget.textContent}`);
  const { log } = await play(
    <div style={{ padding: '30px 20px' }}>
      <button onPointerDown={hear} onClick={hear}>
        Pause
      </button>
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- games do this */}
      <span onClick={hear}>Shop</span>
      <input aria-label="Name" style={{ display: 'block', width: 60 }} />
      {cover}
    </div>,
  );
  await drag(control('Pause'));
  await drag(screen.getByText('Shop'));
  await drag(screen.getByRole('textbox'));
  await frames(5);
  expect(heard).toEqual(['pointerdown Pause', 'click Pause', 'click Shop']);
  expect(screen.getByRole('textbox')).toHaveFocus();
  expect(log).toEqual([]);
  await drag({ x: 72, y: 120 }, { x: 130, y: 120 });
  expect(log[0]).toBe(beside);
});

test("the editor lies over the game's box, shows it, and keeps its card off the controls", async () => {
  function Embedded() {
    const target = useRef(null);
    return (
      <InputProvider target={target} storageKey={null}>
        <div
          ref={target}
          style={{ position: 'absolute', top: 40, left: 20, width: 390, height: 700 }}
        >
          <InputLocale locale={ar}>
            <RemapPanel maps={[hero]} touchControls={<TouchControls maps={[hero]} />} />
          </InputLocale>
        </div>
      </InputProvider>
    );
  }
  await page.viewport(600, 800);
  render(<Embedded />);
  fireEvent.click(document.querySelector('[id$=tab-touch]'));
  fireEvent.click(control(ar.touch.edit));
  await frames();
  const [panel, dialog, card] = ['remap', 'touch-dialog', 'touch-tools'].map((name) =>
    document.querySelector(`.rgi-${name}`),
  );
  expect(boxOf(dialog)).toMatchObject({ top: 40, left: 20, width: 390, height: 700 });
  expect(getComputedStyle(panel).opacity).toBe('0');
  expect(getComputedStyle(dialog).backgroundColor).toBe('rgba(0, 0, 0, 0)');
  expect(getComputedStyle(screen.getByRole('slider', { name: ar.touch.left })).direction).toBe(
    'ltr',
  );
  for (const field of card.querySelectorAll('button, input, select'))
    expect(Math.min(boxOf(field).width, boxOf(field).height)).toBeGreaterThanOrEqual(24);
  for (const [name, y] of [
    ['Fire', 100],
    ['Jump', 350],
  ]) {
    await drag(control(name), { x: 200, y });
    expect(drawn().filter((it) => overlap(boxOf(it), boxOf(card)))).toEqual([]);
  }
  expect(card).toHaveTextContent(ar.touch.touchHint);
  await drag(control(ar.touch.close));
  await vi.waitFor(() => expect(getComputedStyle(panel).opacity).toBe('1'));
});

test('a soft keyboard that shortens the window is no rotation', async () => {
  localStorage.setItem(
    'layout-test',
    JSON.stringify({
      format: 'react-game-input/profiles',
      version: 1,
      players: [{ settings: [moved] }],
    }),
  );
  await play(
    <>
      <input aria-label="Name" />
      <Controls />
    </>,
  );
  screen.getByRole('textbox').focus();
  await page.viewport(390, 300);
  await frames(3);
  expect(control('Fire').dataset.corner).toBe('top-left');
  await page.viewport(700, 200);
  await vi.waitFor(() => expect(control('Fire').dataset.corner).toBe('bottom-right'));
});
