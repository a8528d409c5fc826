import { render, screen } from '@testing-library/react';
import { Fragment, StrictMode } from 'react';
import {
  InputLayer,
  InputProvider,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
  vector,
} from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { createRig } from '../core/helpers.js';
import { renderGame, renderResults } from './helpers.js';

const map = defineActionMap('sniper', {
  aim: button('KeyQ'),
  crouch: button('KeyC', { toggle: true }),
  move: vector('Pad.LeftStick'),
});

const Use = () => void useActionMap(map);
const Scope = () => (useActionMap(map), (<p>Scope</p>));
const isShown = () => !!screen.queryByText('Scope');

describe.each([
  ['plainly', Fragment],
  ['in StrictMode', StrictMode],
])('what a selector shows may use its map, %s', (_, Mode) => {
  describe.each([
    ['alone', Fragment, Fragment],
    ['beside the game', Use, Fragment],
    ['in a layer', Fragment, InputLayer],
  ])('%s', (_, Game, Around) => {
    function mount(action) {
      const Gate = () =>
        useActionSelector(map, (actions) => actions[action].held) && (
          <Around>
            <Scope />
          </Around>
        );
      const rig = createRig();
      render(
        <Mode>
          <InputProvider manager={rig.manager}>
            <Game />
            <Gate />
          </InputProvider>
        </Mode>,
      );
      return rig;
    }

    it('while a toggle is on', () => {
      const rig = mount('crouch');
      const states = [1, 2, 3].map(() => (rig.tap('KeyC'), rig.advance(100), isShown()));
      expect(states).toEqual([true, false, true]);
    });

    it('while a button is held', () => {
      const rig = mount('aim');
      const states = ['press', 'release', 'press'].map(
        (how) => (rig[how]('KeyQ'), rig.advance(100), isShown()),
      );
      expect(states).toEqual([true, false, true]);
    });
  });
});

it('goes on showing a hold and a toggle when a second component uses the map', () => {
  const Hud = () => (
    <output>{useActionSelector(map, ({ aim, crouch }) => `${aim.held} ${crouch.held}`)}</output>
  );
  const scene = (hasSecond) => (
    <>
      <Use />
      {hasSecond && <Use />}
      <Hud />
    </>
  );
  const { rig, rerender } = renderGame(scene(false));
  rig.tap('KeyC');
  rig.press('KeyQ');
  rerender(scene(true));
  expect(screen.getByRole('status')).toHaveTextContent('true true');
  rig.tap('KeyC');
  rig.release('KeyQ');
  expect(screen.getByRole('status')).toHaveTextContent('false false');
});

describe('a selector runs only when something that it read has changed', () => {
  function wiggle(select) {
    const game = renderResults(() => useActionSelector(map, select));
    const pad = game.rig.connectGamepad();
    pad.move('Pad.LeftStick', 0.6, 0);
    game.rig.advance(50);
    select.mockClear?.();
    for (const x of [0.7, 0.8, 1]) {
      pad.move('Pad.LeftStick', x, 0);
      game.rig.advance(50);
    }
    return game;
  }

  it.each([
    ['another action', ({ aim }) => aim.held],
    ['another action, whole', ({ aim }) => aim],
    ['another field', ({ move }) => ({ isMoving: move.held, y: move.y })],
  ])('so not for a stick when it reads %s', (_, read) => {
    const select = vi.fn(read);
    wiggle(select);
    expect(select).not.toHaveBeenCalled();
  });

  it.each([
    ['the field', ({ move }) => move.x, (result) => result],
    ['the action', ({ move }) => move.held && [{ move }], (result) => result[0].move.x],
    ['everything', (all) => all.move.held && all, (result) => result.move.x],
    [
      'a function of it',
      ({ move }) =>
        () =>
          move.x,
      (result) => result(),
    ],
  ])('and so for a stick when it gives %s', (_, select, xOf) => {
    expect(xOf(wiggle(select).results.at(-1))).toBe(1);
  });

  it('and follows what a branch reads once it is taken', () => {
    const { rig, results } = wiggle(({ aim, move }) => (aim.held ? move.x : -1));
    rig.press('KeyQ');
    expect(results.at(-1)).toBe(1);
  });

  it('and gives frozen states', () => {
    expect(Object.isFrozen(wiggle(({ move }) => move).results.at(-1))).toBe(true);
  });
});
