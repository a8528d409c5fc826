import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import {
  InputLayer,
  WASD,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useActionSelector,
  useChord,
  useGameLoop,
  useGamepad,
  useInputMask,
  useKeyboard,
  useSequence,
  vector,
} from 'react-game-input';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createRig, keyDown, keyUp, stub } from '../core/helpers.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Compiled code is left out: it comes and goes by hundreds of kB, as the engine optimises. */
async function heapBytes() {
  await nextTask();
  collectGarbage();
  collectGarbage();
  return getHeapSpaceStatistics()
    .filter(({ space_name: name }) => !name.startsWith('code'))
    .reduce((sum, { space_used_size: size }) => sum + size, 0);
}

/** The engine's own caches move the heap by less. Leaking 64 bytes a mount, or 4 a frame, is more. */
const HEAP_NOISE = 500_000;

const map = defineActionMap('soak', {
  move: vector([WASD, 'Pad.LeftStick']),
  look: delta(['Mouse.Move', 'Pad.RightStick']),
  fire: button(['Space', 'Pad.South'], { repeat: true }),
  bomb: button('Shift+KeyB', { hold: true }),
});

function countListeners() {
  const live = [];
  for (const target of [window, document]) {
    for (const method of ['addEventListener', 'removeEventListener']) {
      const real = target[method].bind(target);
      stub(target, method, (type, listener, options) => {
        const entry = [target, type, listener, !!(options?.capture ?? options === true)];
        const index = live.findIndex((other) => other.every((part, i) => part === entry[i]));
        if (index >= 0) live.splice(index, 1);
        if (method === 'addEventListener') live.push(entry);
        real(type, listener, options);
      });
    }
  }
  return () => live.length;
}

it('does not grow over a simulated hour of play', { timeout: 300_000 }, async () => {
  const listeners = countListeners();
  const rig = createRig();
  const read = rig.manager.activate(map);
  const neverRead = rig.manager.activate(map);
  let pad = rig.connectGamepad();
  let presses = 0;
  const playMinutes = (minutes) => {
    for (let frame = 0; frame < minutes * 3600; frame++) {
      pad.move('Pad.LeftStick', Math.sin(frame / 20), Math.cos(frame / 20));
      if (frame % 30 === 0) (frame % 60 ? keyUp : keyDown)('KeyW');
      if (frame % 20 === 0) rig.tap('Space');
      if (frame % 600 === 0) {
        pad.disconnect();
        pad = rig.connectGamepad();
        pad.tap('Pad.North');
        const layer = rig.manager.addLayer({ modal: true });
        rig.manager.activate(map, { layer }).dispose();
        layer.dispose();
        rig.manager.mask()();
      }
      rig.advance(1000 / 60);
      presses += read.read().fire.presses;
    }
  };
  // The engine's caches fill for the first twenty minutes or so.
  playMinutes(30);
  const before = { heap: await heapBytes(), listeners: listeners() };
  playMinutes(60);
  expect((await heapBytes()) - before.heap).toBeLessThan(HEAP_NOISE);
  pad.disconnect();
  expect([listeners(), rig.needsFrame]).toEqual([before.listeners, false]);
  expect([presses, neverRead.read().fire.presses]).toEqual([16_200, 16_200]);
});

it('leaves nothing behind after 10,000 mounts and unmounts', { timeout: 600_000 }, async () => {
  vi.useFakeTimers({
    toFake: [
      'setTimeout',
      'setInterval',
      'clearTimeout',
      'clearInterval',
      'requestAnimationFrame',
      'cancelAnimationFrame',
    ],
  });
  onTestFinished(() => void vi.useRealTimers());
  stub(globalThis, 'IS_REACT_ACT_ENVIRONMENT', false);
  let hits = 0;
  function Scene() {
    useActionMap(map, { onPress: { fire: () => hits++ } });
    useActionSelector(map, ({ fire }) => fire.held);
    useChord('Escape', () => {});
    useSequence(['Space', 'KeyX'], () => {});
    useInputMask({ devices: ['mouse'] });
    useGameLoop(() => {});
    return `${useKeyboard().held.size}${useGamepad().connected}`;
  }
  const Keeper = () => void useActionMap(map);
  const root = createRoot(document.createElement('div'));
  const listeners = countListeners();
  const show = (hasKeeper, hasScene) =>
    flushSync(() =>
      root.render(
        <>
          {hasKeeper && <Keeper />}
          {hasScene && (
            <InputLayer>
              <Scene />
            </InputLayer>
          )}
        </>,
      ),
    );
  /** Every other hundred has a keeper, whose hook keeps the devices running between the scenes. */
  const cycle = async (times) => {
    for (let i = 0; i < times; i++) {
      const hasKeeper = i % 200 < 100;
      show(hasKeeper, true);
      keyDown('Space');
      show(hasKeeper, false);
      keyUp('Space');
      // React's scheduler keeps its spent tasks until it gets a turn.
      if (i % 50 === 0) await nextTask();
    }
    // React's development build keeps a mark for each commit.
    performance.clearMeasures?.();
  };
  // The engine's caches fill for the first few thousand.
  await cycle(6000);
  const before = await heapBytes();
  await cycle(10_000);
  expect((await heapBytes()) - before).toBeLessThan(HEAP_NOISE);
  expect([listeners(), vi.getTimerCount(), hits]).toEqual([0, 0, 16_000]);
  root.unmount();
});
