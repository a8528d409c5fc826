import { render, screen } from '@testing-library/react';
import { GameMenu, InputProvider, button, defineActionMap, useKeyBridge } from 'react-game-input';
import { createRemapper, getInputManager } from 'react-game-input/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MEMORY } from '../../../stories/recipes/coin-rom.js';
import { EmulatorDemo, coins } from '../../../stories/recipes/EmulatorDemo.js';
import { listenAsEngine } from '../../engines/helpers.js';
import { frames, keyboard } from '../../support/driver.js';

const PATIENCE = { timeout: 30_000 };
const SCAN_CODES = { up: 0x48, right: 0x4d, z: 0x2c };

test('the v86 emulator gets the rebound keys, and holds none under the pause menu', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    localStorage.clear();
  });
  const onStart = vi.fn();
  render(<EmulatorDemo onStart={onStart} />);
  await expect.poll(() => onStart.mock.lastCall, PATIENCE).toBeDefined();
  const [pc] = onStart.mock.lastCall;
  const held = () =>
    Object.keys(SCAN_CODES).filter((key) => pc.read_memory(MEMORY.keys + SCAN_CODES[key], 1)[0]);
  // The game has switched its keyboard on by the time that it places its hero.
  await expect.poll(() => pc.read_memory(MEMORY.hero, 1)[0], PATIENCE).not.toBe(0);

  const { bind, resolveConflict } = createRemapper(getInputManager(), { maps: [coins] });
  bind({ map: 'coins', action: 'run', device: 'keyboard', slot: 0 }, 'ArrowUp');
  resolveConflict('swap');
  await keyboard.down('ArrowUp');
  await keyboard.down('KeyD');
  await expect.poll(held, PATIENCE).toEqual(['right', 'z']);
  await expect.poll(() => screen.getByLabelText('Coins').textContent, PATIENCE).not.toBe('0');

  await keyboard.tap('Escape');
  await expect.poll(() => pc.is_running(), PATIENCE).toBe(false);
  await keyboard.up('KeyD');
  await keyboard.up('ArrowUp');
  await keyboard.tap('Escape');
  await keyboard.down('KeyZ');
  await expect.poll(held, PATIENCE).toEqual(['up']);
});

test('real keys reach a field under a menu, and no listener of an engine', async () => {
  const map = defineActionMap('swapped', { jump: button('KeyX'), fire: button('KeyZ') });
  function Game({ isPaused }) {
    useKeyBridge(map, { jump: 'KeyZ', fire: 'KeyX' });
    return isPaused ? (
      <GameMenu modal isolate>
        <input />
      </GameMenu>
    ) : (
      <canvas tabIndex={0} />
    );
  }
  const types = ['keydown', 'keypress', 'keyup'];
  const early = [window, document].map((target) => listenAsEngine(target, types));
  const { rerender } = render(<Game isPaused={false} />, { wrapper: InputProvider });
  const canvas = document.querySelector('canvas');
  const engines = [...early, listenAsEngine(canvas, types)];
  canvas.focus();
  await keyboard.tap('KeyZ');
  for (const heard of engines)
    expect(heard.splice(0)).toEqual(['keydown KeyX', 'keypress KeyX', 'keyup KeyX']);

  listenAsEngine(document, types, { prevents: true });
  rerender(<Game isPaused />);
  await frames();
  for (const code of ['KeyZ', 'KeyQ', 'KeyX']) await keyboard.tap(code);
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe('zqx');
  expect(engines[0]).toEqual([]);
});
