import { render, screen, within } from '@testing-library/react';
import { useRef } from 'react';
import { InputProvider, button, defineActionMap, useInputFocus } from 'react-game-input';
import { expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/driver.js';
import { Filler, Listener, settledScroll } from '../../support/scene.js';

const game = defineActionMap('embedded', {
  jump: button('Space'),
  fire: button('Mouse.Left'),
  next: button('Mouse.WheelDown'),
});

const Status = () => (useInputFocus() ? 'playing' : <div>idle</div>);

function Game({ name, log }) {
  const target = useRef<HTMLDivElement>(null);
  return (
    <InputProvider target={target} storageKey={null}>
      <div ref={target} data-testid={name} style={{ width: 400, height: 200, marginBottom: 20 }}>
        <Listener map={game} log={log} />
        <Status />
      </div>
    </InputProvider>
  );
}

function renderPage() {
  const logs = { first: [] as string[], second: [] as string[] };
  render(
    <>
      <Game name="first" log={logs.first} />
      <Game name="second" log={logs.second} />
      <Filler />
    </>,
  );
  return { logs, first: screen.getByTestId('first'), second: screen.getByTestId('second') };
}

const outside = { x: 800, y: 600 };
const click = ['press fire', 'release fire'];

test('until a game is clicked, keys and clicks belong to the page', async () => {
  const { logs } = renderPage();
  await mouse.click(outside);
  await keyboard.tap('Space');
  await expect.poll(settledScroll).toBeGreaterThan(0);
  expect(logs).toEqual({ first: [], second: [] });
});

test('only the clicked game hears the keys, and the page does not scroll', async () => {
  const { logs, first, second } = renderPage();
  await mouse.click(second);
  await keyboard.tap('Space');
  expect(await settledScroll()).toBe(0);
  expect(logs).toEqual({ first: [], second: [...click, 'press jump', 'release jump'] });
  expect([first.textContent, second.textContent]).toEqual(['idle', 'playing']);
});

test('moving to the other game cancels a held key and does not hand it over', async () => {
  const { logs, first, second } = renderPage();
  await mouse.click(first);
  await keyboard.down('Space');
  await mouse.click(second);
  await keyboard.down('Space');
  await keyboard.up('Space');
  expect(logs).toEqual({ first: [...click, 'press jump', 'cancel jump'], second: click });
});

test('Tab leads from one game to the next', async () => {
  const { logs, first } = renderPage();
  await mouse.click(first);
  await keyboard.tap('Tab');
  await keyboard.down('Space');
  expect(logs).toEqual({ first: click, second: ['press jump'] });
});

test('a drag belongs to the game that it began in', async () => {
  const { logs, first, second } = renderPage();
  await mouse.move(first);
  await mouse.down();
  await mouse.move(second);
  await mouse.up();
  expect(logs).toEqual({ first: click, second: [] });
});

test('the wheel belongs to the focused game only while it is over that game', async () => {
  const { logs, first } = renderPage();
  await mouse.click(first);
  await mouse.wheel(first, 120);
  expect(await settledScroll()).toBe(0);
  await mouse.wheel(outside, 120);
  await expect.poll(settledScroll).toBeGreaterThan(0);
  expect(logs).toEqual({ first: [...click, 'press next', 'release next'], second: [] });
});

test('the page scrolls past a game that was never clicked', async () => {
  const { logs, first } = renderPage();
  await mouse.wheel(first, 120);
  await expect.poll(settledScroll).toBeGreaterThan(0);
  expect(logs).toEqual({ first: [], second: [] });
});

test('a click on an overlay that the focus removes leaves the game focused', async () => {
  const { logs, first } = renderPage();
  await mouse.click(within(first).getByText('idle'));
  await keyboard.down('Space');
  expect(first.textContent).toBe('playing');
  expect(logs.first.at(-1)).toBe('press jump');
});
