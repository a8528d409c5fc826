import { act, render, screen } from '@testing-library/react';
import { Fragment, StrictMode } from 'react';
import {
  InputProvider,
  button,
  defineActionMap,
  defineInteraction,
  subscribeToActions,
  useActionMap,
  useActionSelector,
  useSequence,
  vector,
} from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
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
  function mount(action, game = <Use />) {
    const Gate = () => useActionSelector(map, (actions) => actions[action].held) && <Scope />;
    const rig = createRig();
    render(
      <Mode>
        <InputProvider manager={rig.manager}>
          {game}
          <Gate />
        </InputProvider>
      </Mode>,
    );
    return rig;
  }

  it('while a toggle of the game’s is on', () => {
    const rig = mount('crouch');
    const states = [1, 2, 3].map(() => (rig.tap('KeyC'), rig.advance(100), isShown()));
    expect(states).toEqual([true, false, true]);
  });

  it('while a button of the game’s is held', () => {
    const rig = mount('aim');
    const states = ['press', 'release', 'press'].map(
      (how) => (rig[how]('KeyQ'), rig.advance(100), isShown()),
    );
    expect(states).toEqual([true, false, true]);
  });

  it('but a hold that the selector heard alone ends when the map starts', () => {
    const rig = mount('aim', null);
    rig.press('KeyQ');
    rig.advance(100);
    expect(isShown()).toBe(false);
  });
});

describe('a watcher of a map that is active', () => {
  const calls = vi.fn();
  const counted = defineActionMap('counted', {
    fire: button('Space', {
      interaction: defineInteraction({ onDown: (action) => (calls(), action.press()) }),
    }),
    tap: button('KeyT', { tap: true }),
  });

  it('adds no second copy of its actions', () => {
    const { rig, results } = renderResults(() => {
      useActionMap(counted);
      useSequence(['fire', 'fire'], () => {}, { map: counted });
      return useActionSelector(counted, ({ fire }) => fire.held);
    });
    onTestFinished(subscribeToActions(rig.manager, counted, () => {}));
    rig.press('Space');
    expect([results.at(-1), calls.mock.calls.length]).toEqual([true, 1]);
  });

  it('hears a press once, however many uses get it', () => {
    const onCombo = vi.fn();
    const { rig } = renderResults(() => {
      useActionMap(counted);
      useActionMap(counted);
      useSequence(['tap', 'tap', 'tap'], onCombo, { map: counted });
    });
    const counts = [1, 2, 3].map(() => (rig.tap('KeyT'), onCombo.mock.calls.length));
    expect(counts).toEqual([0, 0, 1]);
  });

  it('shows any player’s use in a layer, where it names no player', () => {
    const { rig, results } = renderResults(() => useActionSelector(map, ({ aim }) => aim.held));
    rig.manager.activate(map, { player: 0, layer: rig.manager.addLayer({ modal: true }) });
    rig.press('KeyQ');
    expect(results.at(-1)).toBe(true);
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

describe('a selector runs only when an action that was read has changed', () => {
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
  ])('so not for a stick when it reads %s', (_, read) => {
    const select = vi.fn(read);
    wiggle(select);
    expect(select).not.toHaveBeenCalled();
  });

  it.each([
    ['the field', ({ move }) => move.x, (result) => result],
    ['the action', ({ move }) => move.held && [{ move }], (result) => result[0].move.x],
    ['everything', (all) => all.move.held && all, (result) => result.move.x],
    ['everything, unread', (all) => ({ all }), (result) => result.all.move.x],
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

it('shows a stick that resumes in an older use, while the newest cannot hear', () => {
  const map = defineActionMap('resuming', { walk: vector('Pad.RightStick') });
  const { rig, results } = renderResults(() => useActionSelector(map, ({ walk }) => walk.held));
  const layer = rig.manager.addLayer();
  const uses = [{}, {}, { layer }].map((place) =>
    rig.manager.activate(map, { ...place, global: true }),
  );
  rig.connectGamepad().move('Pad.RightStick', 1, 0);
  act(() => layer.dispose());
  rig.blur();
  act(() => uses[0].dispose());
  rig.focus();
  expect([uses[1].read().walk.held, results.at(-1)]).toEqual([true, true]);
});
