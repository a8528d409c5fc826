import { screen } from '@testing-library/react';
import { useWatchAudio, useWatchWorker } from 'react-game-input';
import { expect, it, onTestFinished } from 'vitest';
import { cdp } from 'vitest/browser';
import * as failures from '../../../stories/recovery/failures.js';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { frames, keyboard, mouse } from '../../support/driver.js';
import { eventually, findScreen, play, score } from './helpers.js';

const expectGame = (points) =>
  eventually(() => expect([screen.queryByRole('alertdialog'), score()]).toEqual([null, points]));
const codeOnScreen = async () => (await findScreen()).dataset.code;

it('plays on after a real loss of the WebGL context, with the same canvas and score', async () => {
  const { game, onError } = play();
  const { canvas } = game;
  await keyboard.tap('KeyF');
  const restore = failures.loseContext(canvas);
  expect(await codeOnScreen()).toBe('webgl-context-lost');
  game.steps.length = 0;
  await keyboard.tap('KeyF');
  await frames(5);
  expect(game.steps).toEqual([]);
  restore();
  await expectGame('1');
  await keyboard.tap('KeyF');
  await expectGame('2');
  expect([game.canvas === canvas, canvas.getContext('webgl').isContextLost()]).toEqual([
    true,
    false,
  ]);
  expect(onError).toHaveBeenCalledTimes(1);
});

it('shows nothing when a canvas that is gone loses its context on purpose', async () => {
  const { game, onError } = play();
  const { canvas } = game;
  const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
  const parent = canvas.parentElement;
  canvas.remove();
  failures.loseContext(canvas);
  await lost;
  parent.prepend(canvas);
  expect(onError).not.toHaveBeenCalled();
});

it.each([
  ['storage-full', failures.fillStorage, '1'],
  ['permission-denied', failures.askForForbiddenFeature, '1'],
  ['import-failed', failures.importMissingModule, '0'],
  ['asset-failed', failures.loadBrokenImage, '0'],
  ['graphics-unavailable', failures.startRenderer, '0'],
  ['wasm-trap', failures.trapInWasm, '0'],
  ['out-of-memory', failures.allocateTooMuch, '0'],
])('recovers from a real %s with Enter', async (code, fail, pointsAfter) => {
  const { game, onError } = play();
  await keyboard.tap('KeyF');
  game.errors.guard(fail)();
  expect(await codeOnScreen()).toBe(code);
  await keyboard.tap('Enter');
  await expectGame(pointsAfter);
  expect(onError).toHaveBeenCalledTimes(1);
});

it('waits while the browser is offline, and goes on by itself', async () => {
  // Really cutting the connection would also cut the test runner's.
  const setOffline = (offline) =>
    cdp().send('Network.overrideNetworkState', {
      offline,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
  const { game } = play();
  await keyboard.tap('KeyF');
  await cdp().send('Network.enable');
  onTestFinished(() => setOffline(false));
  await setOffline(true);
  await eventually(() => expect(navigator.onLine).toBe(false));
  await game.errors.guard(failures.loadBrokenImage());
  expect(await codeOnScreen()).toBe('offline');
  await setOffline(false);
  await expectGame('1');
});

it('tells of a worker that throws once, and not through the window as well', async () => {
  const worker = failures.startFragileWorker();
  onTestFinished(() => worker.terminate());
  const { onError } = play({ useMore: () => useWatchWorker(worker), watchWindow: true });
  worker.postMessage('go');
  expect(await codeOnScreen()).toBe('worker-crashed');
  await mouse.click(screen.getByText('Try again'));
  await expectGame('0');
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringContaining('No path to the exit'),
  ]);
});

it('starts a suspended AudioContext from the screen’s button', async () => {
  const audio = new AudioContext();
  onTestFinished(() => audio.close());
  await audio.suspend();
  play({ useMore: () => useWatchAudio(audio) });
  expect(await codeOnScreen()).toBe('audio-suspended');
  await mouse.click(screen.getByText('Turn on sound'));
  await eventually(() => expect(audio.state).toBe('running'));
  await expectGame('0');
});

it('leaves a real AudioContext that the game suspends alone', async () => {
  const audio = new AudioContext();
  onTestFinished(() => audio.close());
  play({ useMore: () => useWatchAudio(audio) });
  await audio.suspend();
  await new Promise((resolve) => setTimeout(resolve, 700));
  await keyboard.tap('KeyF');
  await expectGame('1');
  expect(audio.state).toBe('suspended');
});

it('waits for the pad in use, and goes on when it is back', async () => {
  play();
  await keyboard.tap('KeyF');
  const pad = plugSimulatedPad();
  await frames();
  pad.press('West');
  await frames();
  pad.unplug();
  expect(await codeOnScreen()).toBe('controller-disconnected');
  const returned = plugSimulatedPad();
  onTestFinished(() => returned.unplug());
  await expectGame('1');
});

it.each([
  ['error', () => queueMicrotask(failures.allocateTooMuch)],
  ['rejection', () => void Promise.resolve().then(failures.allocateTooMuch)],
])('takes an uncaught %s from the window when asked', async (_, fail) => {
  const { onError } = play({ watchWindow: true });
  fail();
  expect(await codeOnScreen()).toBe('out-of-memory');
  expect(onError).toHaveBeenCalledTimes(1);
});
