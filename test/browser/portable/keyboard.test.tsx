import { screen } from '@testing-library/react';
import { ARROWS, WASD, button, defineActionMap, vector } from 'react-game-input';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/driver.js';
import { Filler, recordEvents, renderScene, settledScroll } from '../../support/scene.js';

const game = defineActionMap('keyboard', {
  move: vector([WASD, ARROWS]),
  jump: button('Space'),
  save: button('Control+KeyS'),
  menu: button('Escape'),
});

describe('keys', () => {
  test('a held key drives a vector until it is let go', async () => {
    const events = recordEvents('keydown');
    const { input } = renderScene(game);
    await keyboard.down('KeyD');
    expect(events[0]?.isTrusted).toBe(true);
    expect(input.read().move).toMatchObject({ x: 1, y: 0, held: true, pressed: true });
    await keyboard.up('KeyD');
    expect(input.read().move).toMatchObject({ x: 0, y: 0, held: false, released: true });
  });

  test('every tap between two reads is counted', async () => {
    const { input } = renderScene(game);
    for (let i = 0; i < 3; i++) await keyboard.tap('Space');
    expect(input.read().jump).toMatchObject({ presses: 3, released: true, held: false });
  });

  test('a chord keeps its last key from the action on that key, and from the browser', async () => {
    const events = recordEvents('keydown');
    const { log } = renderScene(game);
    await keyboard.down('ControlLeft');
    await keyboard.down('KeyS');
    await keyboard.up('ControlLeft');
    await keyboard.up('KeyS');
    expect(log).toEqual(['press save', 'release save']);
    expect(events.at(-1)?.defaultPrevented).toBe(true);
  });

  test('a browser shortcut that is not bound keeps its default', async () => {
    const events = recordEvents('keydown');
    renderScene(game);
    await keyboard.tap('ControlLeft', 'KeyA');
    expect(events.at(-1)).toMatchObject({ code: 'KeyA', defaultPrevented: false });
    getSelection()?.removeAllRanges();
  });

  test('a handler runs inside the key event, with its user activation', async () => {
    let seen;
    const jump = () => (seen = [window.event?.type, navigator.userActivation.isActive]);
    renderScene(game, null, { onPress: { jump } });
    await keyboard.tap('Space');
    expect(seen).toEqual(['keydown', true]);
  });
});

describe('scrolling', () => {
  test.each([
    ['Space', 'jump'],
    ['ArrowDown', 'move'],
  ])('a bound %s presses once and never scrolls, repeats included', async (code, action) => {
    const events = recordEvents('keydown');
    const { log } = renderScene(game, <Filler />);
    for (let i = 0; i < 4; i++) await keyboard.down(code);
    expect(events.map((event) => event.repeat)).toEqual([false, true, true, true]);
    expect(await settledScroll()).toBe(0);
    expect(log).toEqual([`press ${action}`]);
  });

  test('a key scrolls again once its map is disabled', async () => {
    renderScene(game, <Filler />, { enabled: false });
    await keyboard.tap('Space');
    await expect.poll(settledScroll).toBeGreaterThan(0);
  });
});

describe('page controls', () => {
  test.each([
    ['the document', (host) => host],
    ['a shadow root', (host) => host.attachShadow({ mode: 'open' })],
  ])('a field in %s gets its text, spaces included, and nothing fires', async (_, rootOf) => {
    const { log } = renderScene(game, <div data-testid="host" />);
    const field = rootOf(screen.getByTestId('host')).appendChild(document.createElement('input'));
    await mouse.click(field);
    for (const code of ['KeyW', 'Space', 'KeyD']) await keyboard.tap(code);
    expect(field.value).toBe('w d');
    expect(log).toEqual([]);
    await keyboard.tap('Escape');
    expect(log).toEqual(['press menu', 'release menu']);
  });

  test('a key that is let go inside a field is not left held', async () => {
    const { input } = renderScene(game, <input />);
    await keyboard.down('KeyW');
    expect(input.read().move.held).toBe(true);
    await mouse.click(screen.getByRole('textbox'));
    await keyboard.up('KeyW');
    expect(input.read().move).toMatchObject({ held: false, y: 0 });
  });

  test('Space operates a button that was reached with Tab', async () => {
    let clicks = 0;
    const page = (
      <>
        <input />
        <button onClick={() => clicks++}>Options</button>
      </>
    );
    const { log } = renderScene(game, page);
    await mouse.click(screen.getByRole('textbox'));
    await keyboard.tap('Tab');
    await keyboard.tap('Space');
    expect({ clicks, log }).toEqual({ clicks: 1, log: [] });
  });

  test('Space stays with the game after a click on a button', async () => {
    let clicks = 0;
    const { log } = renderScene(game, <button onClick={() => clicks++}>Start</button>);
    await mouse.click(screen.getByRole('button'));
    await keyboard.tap('Space');
    await keyboard.tap('Space');
    expect({ clicks, log }).toEqual({
      clicks: 1,
      log: ['press jump', 'release jump', 'press jump', 'release jump'],
    });
  });
});

describe('focus', () => {
  test('a blur cancels a key whose release never comes, and the next press is fresh', async () => {
    const { log } = renderScene(game, <iframe title="Elsewhere" srcDoc="<p>Elsewhere</p>" />);
    await keyboard.down('KeyW');
    await mouse.click(screen.getByTitle('Elsewhere'));
    await keyboard.up('KeyW');
    await expect.poll(() => log).toEqual(['press move', 'cancel move']);

    await mouse.click({ x: 600, y: 400 });
    await keyboard.down('KeyW');
    expect(log).toEqual(['press move', 'cancel move', 'press move']);
  });

  test('a modifier that was let go elsewhere makes no chord', async () => {
    const { log } = renderScene(game, <iframe title="Elsewhere" srcDoc="<p>Elsewhere</p>" />);
    await keyboard.down('ControlLeft');
    await mouse.click(screen.getByTitle('Elsewhere'));
    await keyboard.up('ControlLeft');
    await mouse.click({ x: 600, y: 400 });
    await keyboard.down('KeyS');
    expect(log).toEqual(['press move']);
  });

  test('a game in a frame gets the keyboard from a click that is bound to an action', async () => {
    const shooter = defineActionMap('framed', {
      fire: button('Mouse.Left'),
      jump: button('Space'),
    });
    const { log, container } = renderScene(shooter, <canvas />);
    const outerField = parent.document.body.appendChild(parent.document.createElement('input'));
    try {
      outerField.focus();
      expect(document.hasFocus()).toBe(false);
      await mouse.click(container.querySelector('canvas')!);
      await keyboard.down('Space');
      expect(log).toEqual(['press fire', 'release fire', 'press jump']);
    } finally {
      outerField.remove();
    }
  });
});
