import { usePlayers, useSequence } from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { choices, choose, dialog, play, silenceConsole } from './helpers.js';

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
