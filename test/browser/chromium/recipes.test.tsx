import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  InputProvider,
  WASD,
  defineActionMap,
  useActionMap,
  usePointerLock,
  vector,
} from 'react-game-input';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FirstPersonDemo } from '../../../stories/recipes/FirstPersonDemo.js';
import { PixiDemo } from '../../../stories/recipes/PixiDemo.js';
import { PlainCanvasDemo } from '../../../stories/recipes/PlainCanvasDemo.js';
import { frames, keyboard, mouse, pacePointerLock } from '../../support/driver.js';

const PATIENCE = { timeout: 30_000 };
const readout = (label) => screen.queryByLabelText(label)?.textContent;
const expectReadout = (label) => expect.poll(() => readout(label), PATIENCE);
const expectScreen = () =>
  expect.poll(() => screen.queryByRole('alertdialog')?.textContent, PATIENCE);
const click = (name) => mouse.click(screen.getByRole('button', { name }));
const canvas = () => document.querySelector('canvas');

/** Mounts a recipe as a game does, outside `act`, and returns the codes of its errors. */
function mount(Recipe) {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  const codes = [];
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  root.render(
    <StrictMode>
      <InputProvider storageKey={null} onError={({ code }) => codes.push(code)}>
        <Recipe />
      </InputProvider>
    </StrictMode>,
  );
  onTestFinished(() => {
    root.unmount();
    host.remove();
    vi.unstubAllGlobals();
  });
  return codes;
}

/** Holds a key until a readout changes. */
async function holdUntilChanged(code, label) {
  const before = readout(label);
  await keyboard.down(code);
  await expectReadout(label).not.toBe(before);
  await keyboard.up(code);
  await frames(3);
}

describe('react-three-fiber', () => {
  /** The scene mounts a moment after its page, and only then hears a shot. */
  const lightFirstCrystal = () =>
    expect
      .poll(() => keyboard.tap('Space').then(() => readout('Crystals lit')), PATIENCE)
      .toBe('1/7');

  async function enter() {
    const codes = mount(FirstPersonDemo);
    await lightFirstCrystal();
    return codes;
  }

  test('the mouse turns the player only once a click has locked it', async () => {
    await pacePointerLock();
    await enter();
    await mouse.move({ x: 300, y: 300 });
    await mouse.move({ x: 400, y: 300 });
    expect(readout('Heading')).toBe('0°');
    await mouse.down();
    await mouse.up();
    await expect.poll(() => document.pointerLockElement?.contains(canvas())).toBe(true);
    await expect.poll(() => screen.queryByText('Click to look around')).toBeNull();
    await mouse.move({ x: 440, y: 300 });
    await mouse.move({ x: 480, y: 300 });
    await expectReadout('Heading').not.toBe('0°');
  });

  test('the pointer can also be locked from inside the canvas', async () => {
    await pacePointerLock();
    const onStatus = vi.fn();
    function Lock() {
      onStatus(usePointerLock({ target: useThree(({ gl }) => gl.domElement) }).status);
      return null;
    }
    mount(() => (
      <Canvas>
        <Lock />
      </Canvas>
    ));
    await expect.poll(() => onStatus.mock.lastCall, PATIENCE).toEqual(['unlocked']);
    await frames();
    await mouse.click(canvas());
    await expect.poll(() => onStatus.mock.lastCall).toEqual(['locked']);
    expect(document.pointerLockElement).toBe(canvas());
  });

  test('a canvas that draws on demand sees a smoothed vector arrive, and then rests', async () => {
    const map = defineActionMap('demand', { move: vector(WASD, { smoothing: 30 }) });
    const drawn = [];
    function Mover() {
      const input = useActionMap(map, { onNeedsFrame: useThree(({ invalidate }) => invalidate) });
      useFrame(() => drawn.push(input.read().move.x));
      return null;
    }
    mount(() => (
      <Canvas frameloop="demand">
        <Mover />
      </Canvas>
    ));
    await expect.poll(() => drawn, PATIENCE).toContain(0);
    await keyboard.down('KeyD');
    await expect.poll(() => drawn.at(-1), PATIENCE).toBe(1);
    await frames(3);
    drawn.length = 0;
    await frames(5);
    expect(drawn).toEqual([]);
  });

  test('a modal layer inside the canvas takes the keys from the player', async () => {
    await enter();
    await keyboard.tap('KeyM');
    await expect.poll(() => screen.queryByText(/move the map/)).not.toBeNull();
    await frames(3);
    await keyboard.down('KeyW');
    await frames(5);
    expect(readout('Position')).toBe('0.0, 9.0');
    await keyboard.tap('KeyM');
    await expectReadout('Position').toMatch(/^0\.0, -?[0-8]\./);
  });

  test('an error in a frame is reported once, and a retry gives a game that plays', async () => {
    const codes = await enter();
    await click('Throw in a frame');
    await expectScreen().toContain('Something went wrong');
    expect(canvas()).toBeNull();
    await click('Try again');
    await expectReadout('Crystals lit').toBe('0/7');
    await lightFirstCrystal();
    await holdUntilChanged('KeyW', 'Position');
    expect(codes).toEqual(['unknown']);
  });

  test('a lost context holds the game, which goes on from where it was', async () => {
    const codes = await enter();
    await holdUntilChanged('KeyD', 'Position');
    const before = readout('Position');
    const driver = canvas().getContext('webgl2').getExtension('WEBGL_lose_context');
    driver.loseContext();
    await expectScreen().toMatch(/graphics/i);
    await keyboard.down('KeyW');
    await frames(5);
    await keyboard.up('KeyW');
    driver.restoreContext();
    await expectScreen().toBeUndefined();
    await frames(3);
    expect([readout('Position'), readout('Crystals lit')]).toEqual([before, '1/7']);

    const draw = vi.spyOn(canvas().getContext('webgl2'), 'drawElements');
    await holdUntilChanged('KeyW', 'Position');
    expect(draw).toHaveBeenCalled();
    expect(codes).toEqual(['webgl-context-lost']);
  });
});

describe('PixiJS', () => {
  test('the ticker reads the keys, before a crash and after its retry', async () => {
    const codes = mount(PixiDemo);
    await expectReadout('Fireflies').toBe('0');
    await holdUntilChanged('KeyD', 'Fireflies');
    await click('Throw in a tick');
    await expectScreen().toContain('Something went wrong');
    await click('Try again');
    await expectReadout('Fireflies').toBe('0');
    await holdUntilChanged('KeyD', 'Fireflies');
    expect(document.querySelectorAll('canvas')).toHaveLength(1);
    expect(codes).toEqual(['unknown']);
  });

  test('the ticker goes on after a lost context', async () => {
    const codes = mount(PixiDemo);
    await expectReadout('Fireflies').toBe('0');
    await frames(3);
    const driver = canvas().getContext('webgl2').getExtension('WEBGL_lose_context');
    driver.loseContext();
    await expectScreen().toMatch(/graphics/i);
    driver.restoreContext();
    await expectScreen().toBeUndefined();
    await holdUntilChanged('KeyD', 'Fireflies');
    expect(codes).toEqual(['webgl-context-lost']);
  });
});

describe('a plain canvas', () => {
  test('it plays once clicked, and its pause layer holds the hero', async () => {
    mount(PlainCanvasDemo);
    await expectReadout('Status').toBe('Click to play');
    await mouse.click(canvas());
    await expectReadout('Status').toBe('0 of 6 coins');
    await keyboard.down('Space');
    await expectReadout('Status').toBe('1 of 6 coins');
    await keyboard.up('Space');

    await keyboard.tap('KeyP');
    await expectReadout('Status').toBe('Paused');
    await keyboard.down('KeyD');
    await frames(40);
    await keyboard.up('KeyD');
    await keyboard.tap('KeyP');
    await expectReadout('Status').toBe('1 of 6 coins');
    await holdUntilChanged('KeyD', 'Status');
  });
});
