import { act, screen } from '@testing-library/react';
import { RemapPanel, useGamepad, useLastDevice } from 'react-game-input';
import { WASD, axis, button, createRemapper, delta, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, play } from '../core/helpers.js';
import stored from '../fixtures/profile-v1-dead-zones.json?raw';
import { renderGame, renderResults } from '../react/helpers.js';
import { fileOf, flight, memoryStorage, remapping, savedIn, slot } from './helpers.js';

const xy = ({ x, y }) => [x, y].map((value) => +value.toFixed(3) + 0);

function setSettings(rig, settings, player?) {
  createRemapper(rig.manager, { maps: [flight], player }).setSettings(settings);
  rig.advance(20);
}

const seat = (rig) => {
  const pad = rig.connectGamepad();
  pad.tap('Pad.Select');
  rig.advance(200);
  return pad;
};

describe('a player’s dead zone', () => {
  const actions = {
    move: vector('Pad.LeftStick'),
    exact: vector('Pad.LeftStick', { deadZone: 0 }),
    steps: vector('Pad.LeftStick', { directions: 4 }),
    look: delta('Pad.LeftStick'),
    steer: axis('Pad.LeftStickX'),
    raw: axis('Pad.Axis0'),
    mixed: axis({ negative: 'KeyA', positive: 'Pad.LeftStickRight' }),
    right: button('Pad.LeftStickRight'),
  };

  it('keeps a stick from actions of every kind, until it is pushed beyond', () => {
    const { rig, read, log } = play(actions);
    const pad = rig.connectGamepad();
    const rest = read();
    setSettings(rig, { leftStickDeadZone: 0.6 });
    for (const x of [0.25, 0.6, 0.55]) pad.move('Pad.LeftStick', x, 0);
    rig.advance(100);
    expect([read(), log]).toEqual([rest, []]);
    pad.move('Pad.LeftStick', 1, 0);
    pad.move('Pad.LeftStick', 0.58, 0);
    const names = Object.keys(actions);
    expect(new Set(log)).toEqual(
      new Set(names.flatMap((name) => [`press ${name}`, `release ${name}`])),
    );
  });

  it('applies at once to a stick that lies still, and removing it presses no button', () => {
    const { rig, read, log } = play(actions);
    rig.connectGamepad().move('Pad.LeftStick', 0.55, 0);
    const held = () => Object.values(read()).filter((state) => state.held).length;
    expect(held()).toBe(8);
    setSettings(rig, { leftStickDeadZone: 0.6 });
    expect(held()).toBe(0);
    log.length = 0;
    setSettings(rig, { leftStickDeadZone: 0 });
    expect([read().move.x, log.includes('press right')]).toEqual([expect.closeTo(0.5), false]);
  });

  it('counts where it is larger than the action’s own, and for its own stick only', () => {
    const { rig, read } = play({
      small: axis('Pad.LeftStickX', { deadZone: 0.05 }),
      large: axis('Pad.LeftStickX', { deadZone: 0.55 }),
      other: axis('Pad.RightStickX'),
    });
    const pad = rig.connectGamepad();
    setSettings(rig, { leftStickDeadZone: 0.35 });
    pad.move('Pad.LeftStick', 0.65, 0);
    pad.move('Pad.RightStick', 0.35, 0);
    expect(Object.values(read()).map(({ value }) => +value.toFixed(3))).toEqual([0.5, 0.25, 0.25]);
  });

  it('covers the raw axes of a pad with no standard layout', () => {
    const { rig, read } = play({ a: axis('Pad.Axis1'), b: axis('Pad.Axis3') });
    setSettings(rig, { leftStickDeadZone: 0.3, rightStickDeadZone: 0.4 });
    const pad = rig.connectGamepad({ mapping: '', axes: [0, 0.28, 0, 0.38, 0, 0] });
    expect([read().a.value, read().b.value]).toEqual([0, 0]);
    pad.move('Pad.Axis3', 0.675);
    expect(read().b.value).toBeCloseTo(0.5);
  });

  it.each([[{}], [{ player: 1 }]])('is each player’s own, in a map for %j', (options) => {
    const rig = createRig({ storage: memoryStorage(stored) });
    const { read } = activate(rig, { move: vector('Pad.LeftStick') }, options);
    const [first, second] = [seat(rig), seat(rig)];
    second.move('Pad.LeftStick', 0.65, 0);
    expect(read().move.x).toBe(0);
    first.move('Pad.LeftStick', 0.625, 0);
    expect(read().move.x).toBeCloseTo('player' in options ? 0 : 0.5);
  });

  it('of the first player serves a second pad, unless that has a player of its own', () => {
    const rig = createRig({ storage: memoryStorage(stored) });
    const { read } = activate(rig, { look: vector('Pad.RightStick') });
    seat(rig);
    seat(rig).move('Pad.RightStick', 0.55, 0);
    expect(read().look.x).toBe(0);
    const own = activate(rig, { look: vector('Pad.RightStick') }, { player: 1 });
    rig.advance(20);
    expect(own.read().look.x).toBeCloseTo(0.5);
  });

  it('keeps drift from a seat and from the device in use, and leaves useGamepad raw', () => {
    const { rig, results } = renderResults(() => [useLastDevice(), useGamepad().leftStick.x], {
      storage: memoryStorage(stored),
    });
    const { read } = activate(rig, { jump: button('Pad.South') }, { player: 0 });
    rig.tap('KeyA');
    const before = results.at(-1)[0];
    rig.connectGamepad({ axes: [0.65, 0, 0, 0] });
    rig.advance(200);
    expect(results.at(-1)).toEqual([before, 0.65]);
    rig.connectGamepad().press('Pad.South');
    expect(read().jump.held).toBe(true);
  });

  it('keeps drift from a capture', () => {
    const { rig, startCapture, getState, bindingsOf } = remapping({
      storage: memoryStorage(stored),
    });
    const pad = seat(rig);
    startCapture(slot('bomb', 'gamepad'));
    pad.move('Pad.RightStick', 0.58, 0);
    expect(getState().capture?.status).toBe('listening');
    pad.tap('Pad.North');
    expect(bindingsOf('bomb', 'gamepad')[0]).toBe('Pad.North');
  });

  it('keeps drift from a menu', () => {
    const { rig } = renderGame(<RemapPanel maps={[flight]} />, {
      storage: memoryStorage(fileOf({ settings: [{ name: 'leftStickDeadZone', value: 0.6 }] })),
    });
    const pad = seat(rig);
    const focusAfter = (y) => (pad.move('Pad.LeftStick', 0, y), document.activeElement);
    const start = focusAfter(0);
    expect(focusAfter(0.58)).toBe(start);
    expect(focusAfter(1)).not.toBe(start);
  });
});

describe.each([
  [undefined, 0.16],
  [undefined, 0.3],
  [0.4, 0.45],
])('with a dead zone of %s, a stick that drifts at %s', (deadZone, rest) => {
  function worn(bindings, options?) {
    const game = play(
      { aim: vector([...bindings, 'Pad.RightStick'], { deadZone, ...options }) },
      { origin: () => ({ x: 0, y: 0 }) },
    );
    const pad = game.rig.connectGamepad();
    const push = (y) => (game.rig.advance(100), pad.move('Pad.RightStick', 0, y));
    const drift = () => [0.01, -0.02, 0.02, 0].forEach((jitter) => push(rest + jitter));
    push(1);
    drift();
    return { ...game, push, drift, aim: () => xy(game.read().aim) };
  }

  it('leaves the aim to the mouse, and takes it by a push', () => {
    const { rig, drift, push, aim, read } = worn(['Mouse.Position']);
    rig.move('Mouse.Position', 50, 0);
    drift();
    expect([aim(), read().aim.held]).toEqual([[1, 0], false]);
    push(1);
    expect(aim()).toEqual([0, 1]);
    push(rest + 0.01);
    expect(aim()[1]).toBeGreaterThan(0);
  });

  it('neither resets nor outweighs the mouse’s total', () => {
    const { rig, drift, aim } = worn(['Mouse.Move']);
    rig.move('Mouse.Move', (deadZone ?? 0) * 100 + 1, 0);
    drift();
    expect(aim().map(Math.sign)).toEqual([1, 0]);
  });

  it('leaves the direction that keys left', () => {
    const { rig, drift, aim } = worn([WASD], { keepDirection: true });
    rig.tap('KeyA');
    drift();
    expect(aim()).toEqual([-1, 0]);
  });

  it.each([{}, { directions: 4 }])('does not carry on from a key, with %j', (options) => {
    const { rig, drift, aim } = worn([WASD], options);
    rig.tap('KeyS');
    expect(aim()).toEqual([0, 1]);
    drift();
    expect(aim()).toEqual([0, 0]);
  });

  it('leaves the action to another pad', () => {
    const { rig, drift, aim } = worn([]);
    const other = rig.connectGamepad();
    other.move('Pad.RightStick', 1, 0);
    other.move('Pad.RightStick', 0, 0);
    drift();
    expect(aim()).toEqual([0, 0]);
  });
});

it('gives a calibrated wheel no stick’s dead zone', () => {
  const halves = [-1, 1].map((to) => ({ axis: 0, from: 0, to }));
  const none = [null, null];
  const steerWith = (second) => {
    const value = {
      version: 1,
      mapping: 'standard',
      buttons: [],
      axes: [halves, second, none, none],
    };
    const settings = [{ name: 'calibration', device: 'Wheel', value }];
    const rig = createRig({ storage: memoryStorage(fileOf({ settings })) });
    const { read } = activate(rig, { steer: axis('Pad.LeftStickX') });
    rig.connectGamepad({ id: 'Wheel', mapping: '', axes: [0.1, 0] });
    return read().steer.value;
  };
  const upAndDown = halves.map((half) => ({ ...half, axis: 1 }));
  expect([steerWith(none), steerWith(upAndDown)]).toEqual([expect.closeTo(0.1), 0]);
});

describe('measuring in the panel', () => {
  function measure() {
    const storage = memoryStorage();
    const { rig } = renderGame(<RemapPanel maps={[flight]} />, { storage });
    const pad = seat(rig);
    act(() => screen.getByRole('tab', { name: 'Settings' }).click());
    const start = screen.getByRole('button', { name: 'Measure' });
    act(() => start.focus());
    pad.tap('Pad.South');
    return { rig, pad, start, storage };
  }

  it('waits until the sticks are let go, and covers where they rest', () => {
    const { rig, pad, start, storage } = measure();
    pad.move('Pad.LeftStick', 0, -1);
    rig.advance(2000);
    expect(start).toHaveAccessibleDescription('Let go of both sticks…');
    for (const x of [0.24, 0.27, 0.25, 0.24]) {
      pad.move('Pad.LeftStick', x, 0);
      rig.advance(500);
    }
    expect(start).toHaveAccessibleDescription('Both dead zones are set.');
    expect(start).toHaveFocus();
    expect(savedIn(storage).settings).toEqual([{ name: 'leftStickDeadZone', value: 0.32 }]);
  });

  it.each([
    ['held', (pad) => pad.move('Pad.RightStick', 1, 0)],
    ['unplugged', (pad) => pad.disconnect()],
  ])('changes nothing for a pad that is %s', (_, spoil) => {
    const { rig, pad, storage } = measure();
    pad.move('Pad.LeftStick', 0.2, 0);
    spoil(pad);
    rig.advance(9000);
    rig.connectGamepad();
    expect(screen.getByText(/did not come to rest/)).toBeInTheDocument();
    expect(storage.items.size).toBe(0);
  });
});
