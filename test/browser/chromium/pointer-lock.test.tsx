import { render, screen } from '@testing-library/react';
import { useRef } from 'react';
import {
  GameShell,
  button,
  defineActionMap,
  delta,
  useActionMap,
  usePointerLock,
} from 'react-game-input';
import { expect, onTestFinished, test, vi } from 'vitest';
import { frames, keyboard, mouse, pacePointerLock } from '../../support/driver.js';
import { renderScene } from '../../support/scene.js';

const map = defineActionMap('look', {
  look: delta('Mouse.Move'),
  fire: button('Mouse.Left'),
  walk: button('KeyW'),
  menu: button('Escape'),
});

function Look(options) {
  const canvas = useRef(null);
  const { status, isRaw } = usePointerLock({ target: canvas, ...options });
  return <canvas ref={canvas} width={600} height={400} data-status={status} data-raw={isRaw} />;
}

async function lockByClick(options = {}) {
  await pacePointerLock();
  const reasons = [];
  const scene = renderScene(
    map,
    <Look {...options} onUnlock={({ reason }) => reasons.push(reason)} />,
  );
  const canvas = scene.container.querySelector('canvas');
  const expectStatus = (status) => expect.poll(() => canvas.dataset.status).toBe(status);
  await mouse.move({ x: 100, y: 100 });
  await mouse.click({ x: 200, y: 200 });
  expect(scene.input.read().look.x).toBe(0);
  await expectStatus('locked');
  return { ...scene, canvas, reasons, expectStatus };
}

test('the click that locks presses nothing, and then the mouse plays', async () => {
  const { log, input, canvas } = await lockByClick();
  expect(log).toEqual([]);
  expect(document.pointerLockElement).toBe(canvas);
  await mouse.down();
  await mouse.up();
  expect(log).toEqual(['press fire', 'release fire']);
  input.read();
  await mouse.move({ x: 230, y: 200 });
  expect(input.read().look.x).not.toBe(0);
});

test('a loss with no key event pauses once, cancels, and cools down before the next lock', async () => {
  const { log, reasons, expectStatus } = await lockByClick();
  await keyboard.down('KeyW');
  // To the page, this is what a real Escape looks like.
  document.exitPointerLock();
  await expectStatus('cooldown');
  expect(log).toEqual(['press walk', 'cancel walk']);
  await mouse.down();
  await mouse.up();
  await expectStatus('locked');
  expect(reasons).toEqual(['escape']);
  expect(log).toHaveLength(2);
});

test('the Escape that unlocks presses nothing, and the next one does', async () => {
  const { log, reasons, expectStatus } = await lockByClick();
  await keyboard.tap('Escape');
  await expectStatus('unlocked');
  expect([log, reasons]).toEqual([[], ['escape']]);
  await keyboard.tap('Escape');
  expect(log).toEqual(['press menu', 'release menu']);
});

test('unmounting gives the pointer back, and pauses nothing', async () => {
  const { unmount, reasons } = await lockByClick();
  unmount();
  await frames();
  await expect.poll(() => document.pointerLockElement).toBe(null);
  expect(reasons).toEqual([]);
});

test('it can go fullscreen with the lock', async () => {
  onTestFinished(() => expect.poll(() => document.fullscreenElement).toBe(null));
  const { canvas } = await lockByClick({ fullscreen: true });
  await expect.poll(() => document.fullscreenElement).toBe(document.documentElement);
  expect(document.pointerLockElement).toBe(canvas);
});

test("the shell's Resume takes the lock back, unless any part of the game gave it up", async () => {
  const play = defineActionMap('play', { bag: button('KeyI') });
  function Bag() {
    useActionMap(play, { onPress: { bag: usePointerLock().unlock } });
    return null;
  }
  function Game() {
    const { status } = usePointerLock();
    return <canvas width={600} height={400} data-status={status} />;
  }
  await pacePointerLock();
  const { container } = render(
    <GameShell name="look" storageKey={null} maps={[play]}>
      <Game />
      <Bag />
    </GameShell>,
  );
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  onTestFinished(() => vi.unstubAllGlobals());
  const status = () => container.querySelector('canvas').dataset.status;
  const resume = async () => mouse.click(await screen.findByRole('button', { name: 'Resume' }));
  await mouse.click({ x: 200, y: 200 });
  await expect.poll(status).toBe('locked');
  document.exitPointerLock();
  await resume();
  await expect.poll(status).toBe('locked');

  await keyboard.tap('KeyI');
  await expect.poll(status).toBe('unlocked');
  await keyboard.tap('Escape');
  await resume();
  await frames(10);
  expect([status(), screen.queryByRole('dialog')]).toEqual(['unlocked', null]);
});
