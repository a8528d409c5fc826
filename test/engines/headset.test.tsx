import { act } from '@testing-library/react';
import {
  EngineError,
  GraphicsError,
  button,
  defineDevice,
  runFrame,
  useAutoPause,
  useDevice,
  useInterruption,
} from 'react-game-input';
import { rumble } from 'react-game-input/core';
import { expect, test, vi } from 'vitest';
import { activate, createRig } from '../core/helpers.js';
import { dialog, play } from '../recovery/helpers.js';

function createHeadset() {
  const headset = { pulses: [], hands: [], setPresent: undefined };
  const device = defineDevice({
    name: 'Headset',
    controls: { LeftGrip: 'button', RightGrip: 'button' },
    start({ connect, setPresent }) {
      headset.setPresent = setPresent;
      headset.hands = ['left', 'right'].map((hand) =>
        connect(hand, { rumble: ({ strong }) => headset.pulses.push(`${hand} ${strong}`) }),
      );
    },
  });
  return Object.assign(headset, { device });
}

function wear() {
  const headset = createHeadset();
  const seen = { onPause: vi.fn(), interruption: undefined };
  const keep = (interruption) => void (seen.interruption = interruption);
  const game = play({}, () => {
    useDevice(headset.device);
    useAutoPause(seen.onPause);
    keep(useInterruption());
  });
  const showPage = vi.fn();
  act(() => void headset.setPresent(true, showPage));
  return { ...game, headset, seen, showPage };
}

test("runFrame runs loops and timers while the window's frames have stopped", () => {
  const { rig, game } = play();
  const { log } = activate(rig, { use: button('KeyE', { hold: 50 }) });
  rig.press('KeyE');
  for (let frame = 0; frame < 5; frame++) {
    rig.stall(11);
    runFrame(rig.manager, rig.now);
  }
  expect(game.steps).toEqual(Array(5).fill(0.011));
  expect(log).toEqual(['press use']);

  rig.advance(1000 / 60);
  expect(game.steps).toHaveLength(6);
  expect(() => runFrame(rig.manager, undefined)).toThrow('"time"');
});

test('a chord of both hands fires, and both rumble', async () => {
  const rig = createRig();
  const headset = createHeadset();
  const pad = rig.connectGamepad();
  rig.manager.addDevice(headset.device);
  const { log } = activate(rig, { scale: button('Headset.LeftGrip+Headset.RightGrip') });
  headset.hands[0].emit('LeftGrip');
  headset.hands[1].emit('RightGrip');
  expect(log).toEqual(['press scale']);

  const ended = rumble(rig.manager, { strong: 0.5, duration: 100 });
  rig.advance(120);
  expect(await ended).toBe('complete');
  expect(headset.pulses).toEqual(['left 0.5', 'right 0.5']);
  expect(pad.rumbles).toEqual([]);
});

test('a blur drops only the keys of a player who is present, until they no longer are', () => {
  const { rig, headset, seen } = wear();
  const { log } = activate(rig, { grab: button('Headset.LeftGrip'), jump: button('Space') });
  rig.press('Space');
  rig.blur();
  headset.hands[0].emit('LeftGrip');
  expect(log).toEqual(['press jump', 'cancel jump', 'press grab']);
  expect(seen.onPause).not.toHaveBeenCalled();

  act(() => void headset.setPresent(false));
  expect(log.at(-1)).toBe('cancel grab');
  expect(seen.onPause).toHaveBeenCalledOnce();

  act(() => void headset.setPresent(true));
  headset.hands[0].emit('LeftGrip', 0);
  headset.hands[0].emit('LeftGrip');
  expect(log.at(-1)).toBe('press grab');
});

test('an interruption waits until the player can see it', () => {
  const { rig, game, headset, seen, showPage, report, onError } = wear();
  report(new EngineError('No server', { code: 'offline' }));
  rig.advance(50);
  expect([dialog(), seen.interruption, game.steps.length > 0]).toEqual([null, undefined, true]);
  expect(showPage).not.toHaveBeenCalled();
  expect(onError).toHaveBeenCalledOnce();

  act(() => void headset.setPresent(false));
  expect(dialog()?.dataset.code).toBe('offline');
  expect(seen.interruption.code).toBe('offline');
});

test.each([new Error('Boom'), new GraphicsError('Lost', { code: 'webgl-context-lost' })])(
  '%s cannot wait, and brings the player back to the page',
  (error) => {
    const { report, showPage } = wear();
    report(error);
    expect(showPage).toHaveBeenCalledOnce();
    expect(dialog()).not.toBeNull();
  },
);
