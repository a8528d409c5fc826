import { act, render, screen } from '@testing-library/react';
import { ActionPrompt, InputProvider } from 'react-game-input';
import { WASD, button, createTilt, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import {
  addToPage,
  keyDown,
  keyUp,
  mapOf,
  mouse,
  play,
  pointer,
  stub,
  wheel,
} from '../core/helpers.js';
import { settle } from './helpers.js';

describe('tilt', () => {
  const hold = (beta, gamma) =>
    window.dispatchEvent(Object.assign(new Event('deviceorientation'), { beta, gamma }));

  function playByTilt(api = {}) {
    stub(window, 'DeviceOrientationEvent', api);
    const game = play({ roll: vector('Tilt.Lean') });
    const tilt = createTilt({ range: 20, smoothing: 0 });
    game.rig.manager.addDevice(tilt);
    return { ...game, tilt, status: () => tilt.getState().status };
  }

  it.each([
    [0, 90, 0, 10],
    [90, 180, 10, 0],
    [180, 270, 0, -10],
    [-90, 0, -10, 0],
  ])('leans right on an iPad at %d°, whose screen says %d°', (turn, angle, beta, gamma) => {
    stub(window, 'orientation', turn);
    stub(window.screen, 'orientation', { angle });
    const { rig, read } = playByTilt();
    hold(0, 0);
    hold(beta, gamma);
    rig.advance(16);
    expect(read().roll).toMatchObject({ x: expect.closeTo(0.5), y: expect.closeTo(0) });
  });

  it.each([
    ['needs no permission', {}],
    ['is given permission', { requestPermission: async () => 'granted' }],
  ])('gives up on a silent frame that %s, and still takes a late reading', async (_, api) => {
    const { rig, tilt, status } = playByTilt(api);
    tilt.request();
    await settle();
    rig.advance(1000);
    expect(status()).toBe('waiting');
    rig.advance(1000);
    expect(status()).toBe('unsupported');
    hold(0, 0);
    expect(status()).toBe('active');
  });

  it('waits for as long as the player looks at the prompt', () => {
    const { rig, tilt, status } = playByTilt({ requestPermission: () => new Promise(() => {}) });
    tilt.request();
    rig.advance(5000);
    expect(status()).toBe('waiting');
  });

  it('stays unsupported when it is asked for with no sensor', async () => {
    const { tilt, status } = playByTilt({ requestPermission: async () => 'granted' });
    hold(null, null);
    tilt.request();
    await settle();
    expect(status()).toBe('unsupported');
  });
});

describe('the mouse with a modifier', () => {
  const shooter = () => ({
    canvas: addToPage('<canvas></canvas>'),
    ...play({
      crouch: button('Control'),
      walk: button('KeyA'),
      fire: button('Mouse.Left'),
      aim: button('Mouse.Right'),
      next: button('Mouse.WheelDown'),
    }),
  });

  it.each([
    ['fire', 0, 1],
    ['aim', 2, 2],
  ])('opens no menu for crouch and %s', (action, which, buttons) => {
    const { canvas, log } = shooter();
    const init = { ctrlKey: true, button: which, buttons };
    keyDown('ControlLeft', { ctrlKey: true });
    pointer('pointerdown', init, canvas);
    expect(mouse('contextmenu', init, canvas).defaultPrevented).toBe(true);
    expect(log).toEqual(['press crouch', `press ${action}`]);
  });

  it('leaves Control with a click to the page beside the game', () => {
    shooter();
    pointer('pointerdown', { ctrlKey: true, buttons: 1 });
    expect(mouse('contextmenu', { ctrlKey: true, buttons: 1 }).defaultPrevented).toBe(false);
  });

  it('changes weapon while crouching, and does not zoom the page', () => {
    const { canvas, log } = shooter();
    keyDown('ControlLeft', { ctrlKey: true });
    expect(wheel({ ctrlKey: true, deltaY: 100 }, canvas).defaultPrevented).toBe(true);
    expect(log).toContain('press next');
  });

  it.each([
    ['MacIntel', true, ['press next', 'release next']],
    ['MacIntel', false, []],
    ['Win32', true, []],
  ])('on %s with Shift %s, a sideways wheel gives %j', (platform, shiftKey, expected) => {
    stub(navigator, 'platform', platform);
    const { canvas, log } = shooter();
    wheel({ shiftKey, deltaX: 120 }, canvas);
    expect(log).toEqual(expected);
  });

  it.each([
    ['Gecko/20100101 Firefox/140.0', false],
    ['Chrome/140.0.0.0', true],
  ])('in %s, a key is held after Shift with a right click: %s', (userAgent, held) => {
    stub(navigator, 'userAgent', userAgent);
    const { canvas, read } = shooter();
    keyDown('KeyA');
    pointer('pointerdown', { shiftKey: true, button: 2, buttons: 2 }, canvas);
    expect(read()).toMatchObject({ walk: { held }, aim: { held } });
    keyDown('KeyA');
    expect(read().walk.held).toBe(true);
  });
});

it.each(['textbox', 'searchbox', 'combobox', 'spinbutton'])('leaves typing to a %s', (role) => {
  const { log } = play({ walk: button('KeyW') });
  const root = addToPage('<div></div>').attachShadow({ mode: 'open' });
  root.innerHTML = `<div role="${role}" tabindex="0"></div>`;
  keyDown('KeyW', { key: 'w' }, root.firstChild);
  expect(log).toEqual([]);
});

it.each([
  ['Russian', { KeyW: 'ц', KeyD: 'в' }],
  ['Hebrew', { KeyW: "'", KeyA: 'ש', KeyD: 'ג' }],
  ['Hebrew, letters first', { KeyA: 'ש', KeyW: "'" }],
  ['Thai', { KeyW: 'ไ', KeyS: 'ห' }],
])('shows a prompt in one alphabet after typing in %s', (_, typed) => {
  const { rig } = play({});
  const map = mapOf({ move: vector(WASD) });
  render(
    <InputProvider manager={rig.manager}>
      <ActionPrompt map={map} action="move" />
    </InputProvider>,
  );
  for (const [code, key] of Object.entries(typed))
    act(() => void (keyDown(code, { key }), keyUp(code)));
  expect(screen.getByRole('img')).toHaveAccessibleName('W / A / S / D');
});
