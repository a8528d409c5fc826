import { act } from '@testing-library/react';
import { useTilt } from 'react-game-input';
import { createTilt, vector } from 'react-game-input/core';
import { expect, it, vi } from 'vitest';
import { play, stub } from '../core/helpers.js';
import { renderResults } from '../react/helpers.js';
import { settle } from './helpers.js';

const hold = (beta, gamma) =>
  act(
    () => void window.dispatchEvent(Object.assign(new Event('deviceorientation'), { beta, gamma })),
  );
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

function playByTilt(options = {}) {
  stub(window, 'DeviceOrientationEvent', {});
  const game = play({ roll: vector('Tilt.Lean') });
  const tilt = createTilt({ range: 20, smoothing: 0, ...options });
  game.rig.manager.addDevice(tilt);
  const after = (ms) => (game.rig.advance(ms), game.read().roll);
  return { ...game, tilt, after };
}

it.each([
  [0, 0, 10, 0.5, 0],
  [0, 10, 0, 0, 0.5],
  [90, 10, 0, 0.5, 0],
  [90, 0, 10, 0, -0.5],
  [180, 0, 10, -0.5, 0],
  [270, 10, 0, -0.5, 0],
  [0, 0, -60, -1, 0],
])('with the screen at %d°, beta %d and gamma %d lean to %d, %d', (angle, beta, gamma, x, y) => {
  stub(screen, 'orientation', { angle });
  const { after } = playByTilt();
  hold(0, 0);
  hold(beta, gamma);
  expect(after(16)).toMatchObject(near(x, y));
});

it('centres on the first reading, and again on request', () => {
  const { tilt, after } = playByTilt();
  hold(50, 0);
  expect(after(16).held).toBe(false);
  hold(60, 0);
  expect(after(16)).toMatchObject(near(0, 0.5));
  tilt.recenter();
  expect(after(16)).toMatchObject({ x: 0, y: 0, held: false });
});

it('does not flip when a phone on its side passes upright', () => {
  stub(screen, 'orientation', { angle: 90 });
  const { after } = playByTilt();
  hold(0, -85);
  hold(180, 85);
  expect(after(16)).toMatchObject(near(0, 0.5));
});

it('filters by time, and arrives although the sensor has gone quiet', () => {
  const { rig, after } = playByTilt({ smoothing: 100 });
  hold(0, 0);
  hold(0, 10);
  expect(after(100).x).toBeCloseTo(0.5 * (1 - 1 / Math.E));
  expect(after(1000).x).toBeCloseTo(0.5, 6);
  const onControl = vi.fn();
  rig.manager.on('control', onControl);
  after(100);
  expect(onControl).not.toHaveBeenCalled();
});

it.each([
  ['granted', () => Promise.resolve('granted'), 'waiting'],
  ['denied', () => Promise.resolve('denied'), 'denied'],
  [
    'not asked from a tap',
    () => Promise.reject(new DOMException('No', 'NotAllowedError')),
    'prompt',
  ],
])('shows a permission that is %s as a state', async (_, answer, status) => {
  const requestPermission = vi.fn(answer);
  stub(window, 'DeviceOrientationEvent', { requestPermission });
  const { results } = renderResults(() => useTilt());
  expect(results.at(-1).status).toBe('prompt');
  expect(requestPermission).not.toHaveBeenCalled();
  act(results.at(-1).request);
  await settle();
  expect(results.at(-1).status).toBe(status);
});

it('is unsupported with no sensor, active with one, and renders for no reading', () => {
  stub(window, 'DeviceOrientationEvent', {});
  const { rig, results } = renderResults(() => useTilt());
  hold(null, null);
  hold(0, 0);
  hold(10, 10);
  rig.advance(100);
  expect(results.map(({ status }) => status)).toEqual(['waiting', 'unsupported', 'active']);
});

it('is unsupported with no API', () => {
  stub(window, 'DeviceOrientationEvent', undefined);
  expect(renderResults(() => useTilt()).results.at(-1).status).toBe('unsupported');
});
