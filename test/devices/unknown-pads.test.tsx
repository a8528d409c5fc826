import { fireEvent, screen } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import {
  EngineErrorBoundary,
  RemapPanel,
  useActionMap,
  useGameLoop,
  useMenuNavigation,
} from 'react-game-input';
import { axis, button, vector } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { mapOf, play } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';

const PAD = {
  id: '8BitDo SN30 Pro (Vendor: 2dc8 Product: 6001)',
  mapping: '',
  buttons: 11,
  axes: [0, 0, -1, 0, 0, -1, 0, 0],
};
const actions = {
  jump: button('Pad.South'),
  move: vector('Pad.LeftStick'),
  hat: vector('Pad.DPad'),
};
const hero = mapOf(actions);

describe('the guess', () => {
  it('gives a left stick, a d-pad and the standard buttons', () => {
    const { rig, read } = play({ ...actions, pause: button('Pad.Start') });
    const pad = rig.connectGamepad(PAD);
    pad.press('Pad.Button0+Pad.Button9');
    pad.move('Pad.Axis1', -1);
    expect(read()).toMatchObject({ jump: { held: true }, pause: { held: true }, move: { y: -1 } });
    const pushes = [
      [6, -1],
      [6, 1],
      [7, -1],
      [7, 1],
    ].map(([index, end]) => {
      pad.move(`Pad.Axis${index}`, end);
      const { x, y } = read().hat;
      pad.move(`Pad.Axis${index}`, 0);
      return [x, y];
    });
    expect(pushes).toEqual([
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ]);
  });

  it('leaves bindings by number working, once for each press', () => {
    const { rig, read, log } = play({
      fire: button('Pad.Button2'),
      steer: axis('Pad.Axis0', { deadZone: 0 }),
      trim: axis('Pad.Axis7'),
    });
    const pad = rig.connectGamepad(PAD);
    pad.tap('Pad.Button2');
    expect(log).toEqual(['press fire', 'release fire']);
    pad.move('Pad.Axis0', -0.4);
    pad.move('Pad.Axis7', 1);
    expect(read()).toMatchObject({ steer: { value: -0.4 }, trim: { value: 1 } });
  });

  it.each([
    ['rests at one end', { axes: [0, 1] }, 1],
    ['rests at the other', { axes: [0, -1] }, -1],
    ["is a wheel's, and reads 0 until it moves", { id: 'G29 Racing Wheel', axes: [0, 0] }, 0],
  ])('takes no pedal for a stick if it %s', (_, options, rest) => {
    const { rig, read, log } = play({ ...actions, gas: axis('Pad.Axis1', { deadZone: 0 }) });
    const pad = rig.connectGamepad({ ...PAD, ...options });
    for (const value of [rest, rest, 0, -1, 0.1, 1]) {
      pad.move('Pad.Axis1', value);
      rig.advance(2000);
    }
    expect(log).not.toContain('press move');
    pad.move('Pad.Axis0', -1);
    expect(read()).toMatchObject({ move: { x: -1, y: 0 }, gas: { value: 1 } });
  });

  it('finds a stick that was pushed as the pad appeared, once it has rested', () => {
    const { rig, read } = play(actions);
    const pad = rig.connectGamepad({ ...PAD, axes: [1, 0] });
    pad.move('Pad.Axis0', 0);
    rig.advance(1500);
    pad.move('Pad.Axis0', -1);
    expect(read().move.x).toBe(-1);
  });

  it.each([
    ['triggers', [0, 0, 0, 0, -1, -1], [1, 0, -1]],
    ['a stick', [0, 0, 0, 0, 0, 0], [0.4, 1]],
  ])('takes no hat for two last axes that are %s', (_, axes, values) => {
    const { rig, log } = play(actions);
    const pad = rig.connectGamepad({ ...PAD, axes });
    for (const value of values) pad.move('Pad.Axis5', value);
    expect(log).toEqual([]);
  });

  it('works a menu by the hat and the buttons, but not by the stick', () => {
    const onClick = vi.fn();
    function Menu() {
      const ref = useRef(null);
      useMenuNavigation(ref);
      return (
        <div ref={ref}>
          <button>Play</button>
          <button onClick={onClick}>Quit</button>
        </div>
      );
    }
    const { rig } = renderGame(<Menu />);
    const pad = rig.connectGamepad(PAD);
    pad.move('Pad.Axis1', 1);
    rig.advance(1000);
    expect(screen.getByText('Play')).toHaveFocus();
    pad.move('Pad.Axis7', 1);
    pad.tap('Pad.Button0');
    expect(onClick).toHaveBeenCalledOnce();
  });
});

describe('the offer', () => {
  const offers = () => screen.queryAllByRole('region', { name: 'Set up this controller' });
  const wizard = () => screen.queryByRole('region', { name: 'Calibrate a controller' });

  function memory(text = null) {
    return { getItem: () => text, setItem: (_, value) => void (text = value) };
  }

  function open(extra = null, storage = memory(), props = {}) {
    const [jump, step] = [vi.fn(), vi.fn()];
    function Game() {
      useActionMap(hero, { onPress: { jump } });
      useGameLoop(step);
      return extra;
    }
    const game = renderGame(
      <StrictMode>
        <EngineErrorBoundary {...props}>
          <Game />
        </EngineErrorBoundary>
      </StrictMode>,
      { storage },
    );
    const pad = game.rig.connectGamepad(PAD);
    const tap = (index, pause = 600, on = pad) => {
      on.press(`Pad.Button${index}`);
      game.rig.advance(40);
      on.release(`Pad.Button${index}`);
      game.rig.advance(pause);
    };
    return { ...game, pad, tap, jump, step, storage };
  }

  it('comes with the first press, which still acts, and leaves the focus alone', () => {
    const { tap, jump } = open();
    expect(offers()).toEqual([]);
    tap(0);
    expect(offers()[0]).toHaveTextContent('8BitDo SN30 Pro is new');
    expect([jump.mock.calls.length, document.activeElement]).toEqual([1, document.body]);
  });

  it.each([0, 1, 2, 3])('is accepted by button %i, which pauses the game', (index) => {
    const { rig, tap, jump, step } = open();
    tap(5);
    tap(index);
    step.mockClear();
    rig.advance(100);
    expect([!!wizard(), jump.mock.calls, step.mock.calls]).toEqual([true, [], []]);
    rig.advance(30_000);
    expect([wizard(), step.mock.calls.length > 0]).toEqual([null, true]);
  });

  it.each([0, 6])('is declined after a move of axis %i', (index) => {
    const { pad, tap } = open();
    tap(0);
    pad.move(`Pad.Axis${index}`, 1);
    pad.move(`Pad.Axis${index}`, 0);
    tap(3);
    expect([offers(), wizard()]).toEqual([[], null]);
  });

  it('takes no press from a player who mashes or runs, or from another pad', () => {
    const { rig, pad, tap, jump } = open();
    for (let i = 0; i < 10; i++) tap(0, 200);
    pad.move('Pad.Axis0', -1);
    rig.advance(600);
    tap(0);
    tap(0, 600, rig.connectGamepad());
    expect([jump.mock.calls.length, offers().length, wizard()]).toEqual([12, 1, null]);
  });

  it('goes when it is ignored, and comes again only for another model, also on a later visit', () => {
    const first = open();
    first.tap(0, 10_100);
    first.tap(0);
    expect(offers()).toEqual([]);
    first.unmount();
    first.rig.dispose();
    const { rig, tap } = open(null, first.storage);
    tap(0);
    expect(offers()).toEqual([]);
    tap(0, 600, rig.connectGamepad({ ...PAD, id: 'Other' }));
    expect(offers()).toHaveLength(1);
  });

  it('goes with its pad', () => {
    const { pad, tap } = open();
    tap(0);
    pad.disconnect();
    expect(offers()).toEqual([]);
  });

  it('is not made by a boundary that does not watch controllers', () => {
    open(null, memory(), { watchControllers: false }).tap(0);
    expect(offers()).toEqual([]);
  });

  it.each([true, false])(
    'is made once by a panel, in a boundary that watches: %s',
    (watchControllers) => {
      const { tap } = open(<RemapPanel maps={[hero]} />, memory(), { watchControllers });
      tap(7);
      expect(offers()).toHaveLength(1);
      tap(1);
      tap(1);
      expect(screen.getByText('Step 1 of 24')).toBeVisible();
    },
  );

  it("lets a second player's pad alone finish the wizard, and keeps its seat", () => {
    const { rig, tap, jump } = open();
    rig.connectGamepad().tap('Pad.North');
    rig.advance(600);
    for (let i = 0; i < 4; i++) tap(2);
    expect(screen.getByText(/To skip, press a button/)).toBeVisible();
    for (let i = 0; i < 2 * 23; i++) tap(2, 40);
    expect(screen.getByRole('button', { name: 'Save' })).toHaveFocus();
    tap(1);
    expect(wizard()).toBeNull();
    tap(2);
    expect(jump).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ player: 1 }));
  });

  it('can be answered by the mouse', () => {
    const { tap } = open();
    tap(0);
    fireEvent.click(screen.getByRole('button', { name: 'Set up' }));
    fireEvent.click(screen.getByRole('button', { name: 'Close' }));
    expect([offers(), wizard()]).toEqual([[], null]);
  });
});
