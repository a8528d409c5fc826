import { screen } from '@testing-library/react';
import axe from 'axe-core';
import { EngineError } from 'react-game-input';
import { expect, it, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { touch } from '../../support/cdp.js';
import { clientPoint, frames, keyboard, mouse, pacePointerLock } from '../../support/driver.js';
import { eventually, findScreen, play, score } from './helpers.js';

const CRASH = new EngineError('x'.repeat(300), { code: 'out-of-memory' });
const PAUSE = new EngineError('Full', { code: 'storage-full' });

function expectClickable(element) {
  const { x, y } = clientPoint(element);
  expect(document.elementFromPoint(x, y)).toBe(element);
}

/** Does something from a real click, as fullscreen and pointer lock demand. */
async function fromClick(element, request) {
  let done;
  element.addEventListener('click', () => (done = request()), { once: true });
  await mouse.click(element);
  await done;
}

it.each([
  ['cover', { position: 'relative', height: 400 }],
  ['inline', { position: 'relative', overflow: 'hidden' }],
  ['window', {}],
])('can be seen and clicked when it is placed as %s', async (placement, box) => {
  play({ box }).game.errors.report(CRASH);
  expect((await findScreen()).dataset.placement).toBe(placement);
  expectClickable(screen.getByText('Try again'));
  await eventually(() => expect(document.activeElement.textContent).toBe('Try again'));
});

it.each([[{ position: 'relative', height: 400 }], [{}]])(
  'keeps Tab from the game, and gives the focus back (%j)',
  async (box) => {
    const { game } = play({ box });
    const opener = screen.getByTestId('score');
    opener.focus();
    game.errors.report(PAUSE);
    await findScreen();
    opener.focus();
    await keyboard.tap('Tab');
    expect(document.activeElement.textContent).toBe('Restart');
    await keyboard.tap('Escape');
    await eventually(() => expect(document.activeElement).toBe(opener));
  },
);

it('works by touch alone', async () => {
  play().game.errors.report(CRASH);
  await findScreen();
  await touch.start(1, screen.getByText('Try again'));
  await touch.end(1);
  await eventually(() => expect(score()).toBe('0'));
});

it('stays open however often Escape is pressed', async () => {
  play({ box: {} }).game.errors.report(CRASH);
  const dialog = await findScreen();
  for (let i = 0; i < 3; i++) await keyboard.tap('Escape');
  expect(dialog.matches(':modal')).toBe(true);
});

it('is not dismissed by the repeats or release of a key that was held before it', async () => {
  const { game } = play();
  await keyboard.down('Enter');
  await keyboard.down('Space');
  game.errors.report(CRASH);
  await findScreen();
  await frames();
  await keyboard.down('Enter');
  await keyboard.down('Space');
  await keyboard.up('Space');
  await frames();
  expect(score()).toBeUndefined();
});

it('shows above a fullscreen canvas', async () => {
  const { game } = play();
  await fromClick(game.canvas, () => game.canvas.requestFullscreen());
  onTestFinished(() => document.fullscreenElement && document.exitFullscreen());
  game.errors.report(PAUSE);
  await findScreen();
  expectClickable(screen.getByText('Continue'));
  expect(document.fullscreenElement).toBe(game.canvas);
});

it('frees a locked pointer', async () => {
  await pacePointerLock();
  const { game } = play();
  await fromClick(game.canvas, () => game.canvas.requestPointerLock());
  expect(document.pointerLockElement).toBe(game.canvas);
  game.errors.report(PAUSE);
  await eventually(() => expect(document.pointerLockElement).toBeNull());
});

it.each(['light', 'dark'])('fits 320 px with no axe violation, in %s', async (theme) => {
  const { innerWidth, innerHeight } = window;
  await page.viewport(320, 640);
  onTestFinished(() => page.viewport(innerWidth, innerHeight));
  const { game, container } = play({ box: {}, onQuit() {}, onFallBack() {} });
  container.dataset.theme = theme;
  game.errors.report(CRASH);
  const dialog = await findScreen();
  dialog.querySelector('details').open = true;
  expect(dialog.scrollWidth).toBeLessThanOrEqual(320);
  expect(getComputedStyle(dialog).colorScheme).toBe(theme);
  expect((await axe.run(dialog)).violations).toEqual([]);
});
