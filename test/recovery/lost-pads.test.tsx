import { act, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import {
  EngineErrorBoundary,
  PlayerScope,
  button,
  defineActionMap,
  useActionMap,
  useGamepad,
  usePlayers,
} from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { renderGame } from '../react/helpers.js';
import { choices, choose, dialog, play, score, title } from './helpers.js';

const duel = defineActionMap('duel', { fire: button('Pad.West') });
const tap = (pad, ...controls) => controls.forEach((one) => (pad.press(one), pad.release(one)));

/** Seats one pad for each id. `seatOf` presses a pad, and tells which player fired. */
function seatPads(ids, props = {}) {
  const fired = [];
  const onError = vi.fn();
  function Hero({ player }) {
    useActionMap(duel, { player, onPress: { fire: () => fired.push(player) } });
    return null;
  }
  const { rig } = renderGame(
    <StrictMode>
      <EngineErrorBoundary {...props}>
        {ids.map((_, player) => (
          <Hero key={player} player={player} />
        ))}
      </EngineErrorBoundary>
    </StrictMode>,
    { onError },
  );
  const connect = (id) => rig.connectGamepad({ id });
  const seatOf = (pad) => (rig.advance(100), tap(pad, 'Pad.West'), fired.pop());
  const pads = ids.map(connect);
  pads.forEach(seatOf);
  return { rig, pads, connect, seatOf, onError };
}

function dropAndReturn(order = [0, 1], props?) {
  const ids = order.map(() => 'Twin');
  const game = seatPads(ids, props);
  for (const player of order) game.pads[player].disconnect();
  return { ...game, back: ids.map(game.connect) };
}

describe('identical pads that drop and return', () => {
  it.each([[[0, 1]], [[1, 0]], [[1, 2, 0]]])('are asked for seat by seat, lost as %j', (order) => {
    const { back, seatOf, onError } = dropAndReturn(order);
    back.reverse().forEach((pad, player) => {
      expect(title()).toBe(`Player ${player + 1}, press a button`);
      expect(seatOf(pad)).toBeUndefined();
    });
    expect([dialog(), back.map(seatOf)]).toEqual([null, order.toSorted((a, b) => a - b)]);
    expect(onError).toHaveBeenCalledTimes(order.length);
  });

  it('can be swapped before anyone presses', () => {
    const { back, seatOf } = dropAndReturn();
    choose('Swap players');
    expect(title()).toBe('Player 2, press a button');
    back.forEach(seatOf);
    expect(back.map(seatOf)).toEqual([1, 0]);
  });

  it('can be swapped from the pad that took the wrong seat', () => {
    const { rig, back, seatOf } = dropAndReturn();
    seatOf(back[0]);
    rig.advance(1000);
    tap(back[0], 'Pad.South', 'Pad.DPadDown', 'Pad.South');
    expect(title()).toBe('Player 1, press a button');
    seatOf(back[1]);
    expect([dialog(), back.map(seatOf)]).toEqual([null, [1, 0]]);
  });

  it('give a game’s own screen the same seat, and the swap', () => {
    const fallbackRender = ({ error: { context }, swap }) => (
      <button onClick={swap}>
        {[context.player, context.swapWith, context.needsPress].join()}
      </button>
    );
    dropAndReturn([0, 1], { fallbackRender });
    choose('0,1,true');
    expect(choices()).toEqual(['1,0,true']);
  });

  it('are asked for before a lower seat whose model is still away', () => {
    const { pads, connect, seatOf } = seatPads(['Other', 'Twin', 'Twin']);
    for (const pad of pads) pad.disconnect();
    expect([title(), choices()]).toEqual([
      'Player 1’s controller is disconnected',
      ['Continue without it'],
    ]);
    const pad = connect('Twin');
    expect(title()).toBe('Player 2, press a button');
    seatOf(pad);
    choose('Continue without it');
    choose('Continue without it');
    expect(seatOf(pad)).toBe(1);
  });
});

it.each(['Twin', 'Other'])('seats a %s pad where it asks, not where they went without', (id) => {
  const { pads, connect, seatOf } = seatPads(['Twin', 'Twin']);
  pads[0].disconnect();
  choose('Continue without it');
  pads[1].disconnect();
  const pad = connect(id);
  expect(title()).toMatch(/^Player 2/);
  seatOf(pad);
  expect([dialog(), seatOf(pad)]).toEqual([null, 1]);
});

it('does not give a player’s seat to a pad that has its own', () => {
  const { pads, seatOf } = seatPads(['Twin', 'Twin']);
  pads[1].disconnect();
  seatOf(pads[0]);
  expect(title()).toBe('Player 2’s controller is disconnected');
});

describe('a pad that has joined a lobby', () => {
  function join(options = {}) {
    const lobby = { current: undefined };
    const { rig } = play({}, () => void (lobby.current = usePlayers({ max: 2, ...options })));
    const pad = rig.connectGamepad();
    tap(pad, 'Pad.South');
    return { rig, pad, lobby };
  }

  it.each([
    ['KeyX', {}],
    ['Mouse.Left', {}],
    ['KeyX', { keyboardSeats: ['Space', 'Enter'] }],
  ])('is waited for after a stray %s (%j)', (control, options) => {
    const { rig, pad } = join(options);
    rig.tap(control);
    pad.disconnect();
    expect(title()).toBe('Controller disconnected');
  });

  it('is not waited for once its player has moved to a keyboard in the same seat', () => {
    const { rig, pad, lobby } = join();
    act(() => void lobby.current.assign('keyboard', 0));
    rig.tap('KeyX');
    pad.disconnect();
    expect(dialog()).toBeNull();
  });
});

describe('two pads in a game that names no player', () => {
  function playOnBoth(around?) {
    const played = play({}, undefined, around);
    const pads = [played.rig.connectGamepad(), played.rig.connectGamepad()];
    for (const pad of pads) tap(pad, 'Pad.West');
    return { ...played, pads };
  }

  it.each([0, 1])('let the other take over from pad %i, and then be lost too', (used) => {
    const { pads } = playOnBoth();
    const other = pads[1 - used];
    tap(pads[used], 'Pad.West');
    pads[used].disconnect();
    expect(title()).toBe('Controller disconnected');
    tap(other, 'Pad.West');
    expect([dialog(), score()]).toEqual([null, '3']);
    tap(other, 'Pad.West');
    other.disconnect();
    expect([title(), score()]).toEqual(['Controller disconnected', '4']);
  });

  it('do not interrupt for the one that was put down', () => {
    playOnBoth().pads[0].disconnect();
    expect(dialog()).toBeNull();
  });

  it('ask for a press when both drop and one returns', () => {
    const { rig, pads } = playOnBoth();
    for (const pad of pads) pad.disconnect();
    const pad = rig.connectGamepad();
    expect([title(), screen.queryByText(/Player|Swap/)]).toEqual(['Press a button', null]);
    tap(pad, 'Pad.North');
    expect(dialog()).toBeNull();
  });

  it('are told apart once a raw hook follows a player', () => {
    const Raw = () => useGamepad(() => null);
    const { pads } = playOnBoth((ui) => (
      <>
        {ui}
        <PlayerScope player={1}>
          <Raw />
        </PlayerScope>
      </>
    ));
    pads[1].disconnect();
    expect(title()).toBe('Player 2’s controller is disconnected');
  });
});
