import { ARROWS, WASD, axis, button, delta, point, vector } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { activate, createRig, mapOf, play } from './helpers.js';

describe('a reader', () => {
  it('sees a tap between two reads once, as a press and a release', () => {
    const { rig, read } = play({ fire: button('Space') });
    rig.tap('Space');
    rig.tap('Space');
    expect(read().fire).toMatchObject({ held: false, pressed: true, presses: 2, released: true });
    expect(read().fire).toEqual({
      value: 0,
      duration: 0,
      progress: 0,
      held: false,
      pressed: false,
      presses: 0,
      released: false,
      canceled: false,
    });
  });

  it('is independent of other readers of its map', () => {
    const rig = createRig();
    const map = mapOf({ fire: button('Space') });
    const [fast, slow] = [activate(rig, map), activate(rig, map)];
    for (let i = 0; i < 3; i++) {
      rig.tap('Space');
      expect(fast.read().fire.presses).toBe(1);
    }
    expect(slow.read().fire.presses).toBe(3);
  });

  it('returns the same object from each read, and fresh ones from snapshot', () => {
    const { rig, input } = play({ fire: button('Space') });
    const state = input.read();
    const before = input.snapshot();
    rig.press('Space');
    expect(input.read()).toBe(state);
    expect([state.fire.held, before.fire.held]).toEqual([true, false]);
  });

  it('shows a key tapped between reads in a vector for one read, beside what is held', () => {
    const { rig, read } = play({
      move: vector(WASD),
      turn: axis({ negative: 'KeyQ', positive: 'KeyE' }),
    });
    rig.tap('KeyD');
    rig.tap('KeyQ');
    expect(read()).toMatchObject({
      move: { x: 1, y: 0, held: false, pressed: true },
      turn: { value: -1 },
    });
    expect(read()).toMatchObject({ move: { x: 0, y: 0 }, turn: { value: 0 } });
    rig.press('KeyW');
    read();
    rig.tap('KeyD');
    expect(read().move).toMatchObject({
      x: expect.closeTo(Math.SQRT1_2),
      y: expect.closeTo(-Math.SQRT1_2),
    });
    expect(read().move).toMatchObject({ x: 0, y: -1 });
    rig.release('KeyW');
    expect(read().move).toMatchObject({ x: 0, y: 0, released: true });
  });

  it('loses no press and no pixel when it falls far behind', () => {
    const { rig, read } = play({ fire: button('Space'), look: delta('Mouse.Move') });
    for (let i = 0; i < 5000; i++) {
      rig.tap('Space');
      rig.move('Mouse.Move', 2, -1);
      rig.stall(1);
    }
    expect(read()).toMatchObject({
      fire: { presses: 5000, held: false },
      look: { x: 10_000, y: -5000 },
    });
  });

  it('hands over each change in order', () => {
    const { rig, input } = play({ fire: button('Space'), move: vector(ARROWS) });
    rig.press('ArrowUp');
    rig.stall(5);
    rig.tap('Space');
    const changes = [];
    input.read((change) => changes.push(change));
    expect(changes).toMatchObject([
      { action: 'move', type: 'press', y: -1, time: 0, control: 'ArrowUp' },
      { action: 'fire', type: 'press', value: 1, time: 5 },
      { action: 'fire', type: 'release', value: 0, time: 5 },
    ]);
  });

  it('gives each slice of readUntil its own input', () => {
    const { rig, input } = play({ fire: button('Space') });
    rig.stall(25);
    rig.tap('Space');
    rig.stall(25);
    expect([10, 20, 30, 40, 50].map((time) => input.readUntil(time).fire.presses)).toEqual([
      0, 0, 1, 0, 0,
    ]);
  });

  it('warns of a time from another clock', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    play({ fire: button('Space') }).input.readUntil(Date.now());
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('another clock'));
    warn.mockRestore();
  });

  it('keeps the duration on the read that sees the release', () => {
    const { rig, read } = play({ fire: button('Space') });
    rig.press('Space');
    rig.advance(120);
    expect(read().fire.duration).toBe(120);
    rig.advance(30);
    rig.release('Space');
    rig.advance(50);
    expect([read().fire.duration, read().fire.duration]).toEqual([150, 0]);
  });
});

describe('consume', () => {
  it('is true once, for a recent press that was read', () => {
    const { rig, input } = play({ jump: button('Space') });
    rig.tap('Space');
    expect(input.consume('jump', 100)).toBe(false);
    input.read();
    rig.advance(80);
    expect([
      input.consume('jump', 50),
      input.consume('jump', 100),
      input.consume('jump', 100),
    ]).toEqual([false, true, false]);
  });

  it('is emptied by a cancel', () => {
    const { rig, input } = play({ jump: button('Space') });
    rig.press('Space');
    input.read();
    rig.blur();
    input.read();
    expect(input.consume('jump', 100)).toBe(false);
  });

  it('is forgotten by reset, with what is unread', () => {
    const { rig, input, read } = play({ jump: button('Space'), look: delta('Mouse.Move') });
    rig.tap('Space');
    input.read();
    rig.press('Space');
    rig.move('Mouse.Move', 5, 5);
    input.reset();
    expect(read()).toMatchObject({ jump: { pressed: false, held: true }, look: { x: 0 } });
    expect(input.consume('jump', 100)).toBe(false);
  });
});

describe('values', () => {
  it('gives speed 1, not 2, for right on the keyboard and on the d-pad', () => {
    const { rig, read, log } = play({ move: vector([ARROWS, 'Pad.DPad']) });
    const pad = rig.connectGamepad();
    rig.press('ArrowRight');
    pad.press('Pad.DPadRight');
    expect(read().move).toMatchObject({ x: 1, y: 0 });
    rig.release('ArrowRight');
    expect(read().move).toMatchObject({ x: 1, held: true });
    pad.release('Pad.DPadRight');
    expect(log).toEqual(['press move', 'release move']);
  });

  it.each(['stick', 'key'])(
    'lets the longest vector win between bindings, with the %s first',
    (first) => {
      const { rig, read } = play({ move: vector([WASD, 'Pad.LeftStick']) });
      if (first === 'key') rig.press('KeyW');
      rig.connectGamepad().move('Pad.LeftStick', 0.5, 0);
      rig.press('KeyW');
      expect(read().move).toMatchObject({ x: 0, y: -1 });
    },
  );

  it.each([
    ['neutral', 0],
    ['last', 1],
    ['first', -1],
  ])('resolves opposites as %s', (opposite, value) => {
    const { rig, read } = play({
      turn: axis({ negative: 'KeyA', positive: 'KeyD' }, { opposite }),
    });
    rig.press('KeyA');
    rig.press('KeyD');
    expect(read().turn.value).toBe(value);
  });

  it('applies a rescaled radial dead zone once', () => {
    const sides = {
      up: 'Pad.LeftStickUp',
      down: 'Pad.LeftStickDown',
      left: 'Pad.LeftStickLeft',
      right: 'Pad.LeftStickRight',
    };
    const { rig, read } = play({
      move: vector('Pad.LeftStick'),
      sides: vector(sides),
      raw: vector('Pad.LeftStick', { deadZone: 0 }),
    });
    const pad = rig.connectGamepad();
    pad.move('Pad.LeftStick', 0.1, 0.1);
    expect(read()).toMatchObject({
      move: { x: 0, held: false },
      raw: { x: expect.closeTo(0.1), held: true },
    });
    pad.move('Pad.LeftStick', 0.33, -0.44);
    const half = { x: expect.closeTo(0.3), y: expect.closeTo(-0.4) };
    expect(read()).toMatchObject({ move: half, sides: half });
    pad.move('Pad.LeftStick', 0.95, 0);
    expect(read().move.x).toBe(1);
  });

  it('presses an analog button at 0.5 and releases it at 0.375', () => {
    const { rig, read } = play({ fire: button('Pad.RightTrigger') });
    const pad = rig.connectGamepad();
    const states = [0.49, 0.5, 0.4, 0.375].map(
      (value) => (pad.move('Pad.RightTrigger', value), read().fire),
    );
    expect(states.map(({ held }) => held)).toEqual([false, true, true, false]);
    expect(states.map(({ value }) => value)).toEqual([0.49, 0.5, 0.4, 0.375]);
  });

  it('scales, inverts and curves', () => {
    const { rig, read } = play({
      aim: vector({ control: 'Pad.RightStick', scale: 0.5, invertY: true }, { deadZone: 0 }),
      fine: axis('Pad.RightStickY', { deadZone: 0, curve: 2 }),
    });
    rig.connectGamepad().move('Pad.RightStick', 0, -0.5);
    expect(read()).toMatchObject({ aim: { x: 0, y: 0.25 }, fine: { value: -0.25 } });
  });

  it.each([1, 4, 25])('smooths alike when 100 ms are read in %i parts', (parts) => {
    const { rig, read } = play({ turn: axis('KeyD', { smoothing: 100 }) });
    rig.press('KeyD');
    for (let i = 1; i < parts; i++) {
      rig.stall(100 / parts);
      read();
    }
    rig.stall(100 / parts);
    expect(read().turn.value).toBeCloseTo(1 - 1 / Math.E);
  });

  it('adds mouse distance and stick speed in one delta', () => {
    const { rig, read } = play({ look: delta(['Mouse.Move', 'Pad.RightStick']) });
    rig.connectGamepad().move('Pad.RightStick', 1, 0);
    rig.move('Mouse.Move', 7, 3);
    rig.advance(500);
    expect(read().look).toMatchObject({ x: 307, y: 3 });
    expect(read().look).toMatchObject({ x: 0, y: 0 });
  });

  it('passes a point through toWorld on every read, and is neutral once inactive', () => {
    let camera = 100;
    const { rig, read, input } = play(
      { aim: point('Mouse.Position') },
      { toWorld: ({ x, y }) => ({ x: x + camera, y }) },
    );
    rig.move('Mouse.Position', 10, 20);
    expect(read().aim).toMatchObject({ x: 110, y: 20 });
    camera = 200;
    expect(read().aim.x).toBe(210);
    input.dispose();
    expect(read().aim).toMatchObject({ x: 0, y: 0 });
  });
});

it('shows no release for a press that reset dropped', () => {
  const { rig, input, read } = play({ draw: button('Space') });
  rig.press('Space');
  input.reset();
  rig.release('Space');
  expect(read().draw).toMatchObject({ held: false, pressed: false, released: false });
  rig.tap('Space');
  expect(read().draw).toMatchObject({ pressed: true, released: true });
});
