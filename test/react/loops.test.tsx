import { useState } from 'react';
import {
  button,
  defineActionMap,
  delta,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { renderResults } from './helpers.js';

const map = defineActionMap('loop', {
  fire: button('Space'),
  look: delta(['Mouse.Move', 'Pad.RightStick']),
});

function useReads(reads, options) {
  const input = useActionMap(map);
  useGameLoop((step) => {
    const { fire, look } = input.read();
    reads.push({ ...step, presses: fire.presses, released: fire.released, x: look.x });
  }, options);
}

it('keeps a press from the map that a slow beat starts for it', () => {
  const menu = defineActionMap('loop menu', {
    move: vector({ up: 'Space', down: 'KeyS', left: 'KeyA', right: 'KeyD' }),
  });
  const { rig, results } = renderResults(() => {
    const [isOpen, setOpen] = useState(false);
    const input = useActionMap(map);
    useGameLoop(() => input.read().fire.pressed && setOpen(true), { hz: 4 });
    return { isOpen, menu: useActionMap(menu, { enabled: isOpen }) };
  });
  rig.advance(260);
  rig.press('Space');
  rig.advance(600);
  expect([results.at(-1).isOpen, results.at(-1).menu.read().move.y]).toEqual([true, 0]);
});

it('runs a fast and a slow beat side by side, each seeing every tap', () => {
  const [fast, slow] = [[], []];
  const { rig, results } = renderResults(
    () => (useReads(fast, { hz: 120 }), useReads(slow, { hz: 12 })),
  );
  rig.advance(100);
  rig.tap('Space');
  rig.advance(900);
  expect([fast.length, slow.length, results.length]).toEqual([120, 12, 1]);
  expect(slow.filter(({ presses }) => presses)).toMatchObject([
    { tick: 1, dt: 1 / 12, presses: 1, released: true },
  ]);
  expect(fast.filter(({ presses }) => presses)).toHaveLength(1);
});

it('puts a press during a slow frame in exactly the right one of five steps', () => {
  const reads = [];
  const { rig } = renderResults(() => useReads(reads, { hz: 50 }));
  rig.stall(50);
  rig.tap('Space');
  rig.stall(50);
  rig.advance(0);
  expect(reads.map(({ presses }) => presses)).toEqual([0, 0, 1, 0, 0]);
});

it('bounds its catch-up without losing input, and reports alpha', () => {
  const [reads, alphas] = [[], []];
  const { rig } = renderResults(() =>
    useReads(reads, { hz: 100, onFrame: ({ alpha }) => alphas.push(alpha) }),
  );
  rig.tap('Space');
  rig.stall(60_000);
  rig.advance(0);
  rig.advance(4);
  expect([reads.length, reads[0].presses]).toEqual([25, 1]);
  expect(alphas).toEqual([0, 0.4]);
});

it('drops what was gathered during a pause, with no jump in dt', () => {
  const reads = [];
  const { rig, rerender } = renderResults(({ paused }) => useReads(reads, { paused }));
  rig.advance(16);
  rerender({ paused: true });
  expect(rig.needsFrame).toBe(false);
  rig.tap('Space');
  rig.move('Mouse.Move', 500, 0);
  rig.connectGamepad().move('Pad.RightStick', 1, 0);
  rig.advance(5000);
  rerender({ paused: false });
  rig.tap('Space');
  rig.advance(10);
  expect(reads).toMatchObject([{ tick: 0 }, { tick: 1, dt: 0.01, presses: 1, x: 6 }]);
});

it('stops a loop that throws, with one report, while the others go on', () => {
  const [onError, reads] = [vi.fn(), []];
  const fail = () => {
    throw new Error('Every frame');
  };
  const { rig, rerender } = renderResults(() => (useGameLoop(fail), useReads(reads, {})), {
    onError,
  });
  rig.advance(100);
  rerender({});
  rig.advance(100);
  expect([onError.mock.calls.length, reads.length]).toEqual([1, 12]);
});

it('still ends, with a cancel, a hold that ended during a pause', () => {
  const states = [];
  const { rig, rerender } = renderResults(({ paused }) => {
    const input = useActionMap(map);
    useGameLoop(() => void states.push({ ...input.read().fire }), { paused });
  });
  rig.press('Space');
  rig.advance(16);
  rerender({ paused: true });
  rig.release('Space');
  rerender({ paused: false });
  rig.advance(16);
  expect(states).toMatchObject([
    { pressed: true },
    { held: false, released: false, canceled: true },
  ]);
});
