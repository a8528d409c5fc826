import { fireEvent, screen } from '@testing-library/react';
import {
  RemapPanel,
  WASD,
  button,
  defineActionMap,
  useMotion,
  vector,
  usePlayers,
  useSequence,
} from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { renderGame } from '../react/helpers.js';
import { choices, choose, dialog, play, silenceConsole } from './helpers.js';

const map = defineActionMap('patient', { move: vector(WASD), punch: button('KeyJ') });

it('retries for ever with maxRetries of Infinity, at most 8 seconds apart', () => {
  silenceConsole();
  const { rig, report } = play({ maxRetries: Infinity });
  for (let i = 0; i < 8; i++) {
    report(new Error('Boom'));
    expect(choices()).toEqual(['Try again']);
    choose('Try again');
    rig.advance(8020);
    expect(dialog()).toBeNull();
  }
});

it('seats every pad in a lobby whose max is Infinity', () => {
  const seen = vi.fn();
  const { rig } = play({}, () => seen(usePlayers({ max: Infinity, join: 'Pad.Start' }).players));
  rig.connectGamepad().press('Pad.North');
  expect(seen.mock.lastCall[0]).toHaveLength(0);
  for (let i = 0; i < 5; i++) rig.connectGamepad().press('Pad.Start');
  expect(seen.mock.lastCall[0]).toHaveLength(5);
});

it('waits any time for the next step of a sequence whose limits are Infinity', () => {
  const [done, onProgress] = [vi.fn(), vi.fn()];
  const options = { gap: Infinity, within: Infinity, onProgress };
  const { rig } = play({}, () => useSequence(['KeyA', 'KeyB'], done, options));
  rig.tap('KeyA');
  rig.advance(20_000);
  expect(onProgress).toHaveBeenLastCalledWith(1, 2);
  rig.tap('KeyB');
  expect(done).toHaveBeenCalledTimes(1);
});

it('takes a motion at any pace when within is Infinity', () => {
  const done = vi.fn();
  const options = { map, direction: 'move', button: 'punch', within: Infinity };
  const { rig } = play({}, () => useMotion('26', done, options));
  for (const key of ['KeyS', 'KeyD', 'KeyJ', 'KeyJ']) {
    rig.tap(key);
    rig.advance(3000);
  }
  expect(done).toHaveBeenCalledTimes(1);
});

it('captures with no countdown when captureTimeout is Infinity', () => {
  const { rig } = renderGame(<RemapPanel maps={[map]} captureTimeout={Infinity} />);
  const slot = screen.getByText('J').closest('button');
  fireEvent.click(slot);
  rig.advance(20_000);
  expect(screen.queryByRole('timer')).toBeNull();
  rig.tap('KeyK');
  expect(slot).toHaveTextContent('K');
});
