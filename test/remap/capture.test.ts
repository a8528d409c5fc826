import { button, defineDevice } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, keyDown, wheel } from '../core/helpers.js';
import { remapping, slot } from './helpers.js';

function capturing(action, device = 'keyboard', padOptions?) {
  const game = remapping();
  const pad = game.rig.connectGamepad(padOptions);
  game.startCapture(slot(action, device, 1));
  const result = () => game.getState().conflict?.binding ?? game.bindingsOf(action, device)[1];
  return { ...game, pad, result };
}

describe('a capture takes', () => {
  it.each([
    ['a key', 'KeyX', 'KeyX'],
    ['a chord', 'ShiftRight+ControlLeft+KeyX', 'Control+Shift+KeyX'],
    ['a lone modifier', 'ShiftRight', 'ShiftRight'],
    ['a mouse button', 'Alt+Mouse.Back', 'Alt+Mouse.Back'],
    ['the wheel', 'Mouse.WheelUp', 'Mouse.WheelUp'],
  ])('%s', (_, input, binding) => {
    const { rig, result } = capturing('bomb');
    rig.tap(input);
    expect(result()).toBe(binding);
  });

  it.each([
    'Pad.North',
    'Pad.RightTrigger',
    'Pad.RightStickLeft',
    'Pad.LeftBumper+Pad.East',
    'Pad.LeftBumper+Pad.LeftStickUp',
  ])('%s', (chord) => {
    const { pad, result } = capturing('bomb', 'gamepad');
    pad.tap(chord);
    expect(result()).toBe(chord);
  });

  it('a lone Control only the second time, since the first may silence a screen reader', () => {
    const { rig, result, getState } = capturing('move');
    rig.tap('ControlLeft');
    expect(getState().capture).toMatchObject({ direction: 'up', pending: 'ControlLeft' });
    for (const key of ['KeyI', 'ControlLeft', 'KeyJ', 'ControlLeft', 'ControlLeft', 'KeyL'])
      rig.tap(key);
    expect(result()).toEqual({ up: 'KeyI', left: 'KeyJ', down: 'ControlLeft', right: 'KeyL' });
  });

  it('a composite one direction at a time, and commits it whole', () => {
    const { rig, result, getState } = capturing('move');
    const asked = ['KeyI', 'KeyI', 'KeyJ', 'KeyK'].map(
      (key) => (rig.tap(key), getState().capture.direction),
    );
    expect([asked, result()]).toEqual([['left', 'left', 'down', 'right'], null]);
    rig.tap('KeyL');
    expect(result()).toEqual({ up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' });
  });

  it.each([
    ['move', ['Pad.RightStickDown'], 'Pad.RightStick'],
    ['move', ['Pad.DPadUp', 'Pad.DPadLeft', 'Pad.DPadDown', 'Pad.DPadRight'], 'Pad.DPad'],
    ['roll', ['Pad.LeftStickLeft'], 'Pad.LeftStickX'],
    ['roll', ['Pad.LeftStickDown'], { control: 'Pad.LeftStickY', invertX: true }],
    [
      'roll',
      ['Pad.LeftTrigger', 'Pad.RightTrigger'],
      { negative: 'Pad.LeftTrigger', positive: 'Pad.RightTrigger' },
    ],
  ])('for %s, %j as %j', (action, controls, binding) => {
    const { pad, result } = capturing(action, 'gamepad');
    for (const control of controls) pad.tap(control);
    expect(result()).toEqual(binding);
  });

  it('the wheel for a delta', () => {
    const { result } = capturing('look');
    wheel({ deltaY: 100 });
    expect(result()).toBe('Mouse.Wheel');
  });

  it("an added device's control, on a tab of its own", () => {
    const { rig, startCapture, getState, log } = remapping();
    let webcam;
    rig.manager.addDevice(
      defineDevice({
        name: 'Webcam',
        controls: { Lean: 'axis' },
        start: (context) => void (webcam = context),
      }),
    );
    startCapture(slot('bomb', 'webcam'));
    for (const value of [-0.7, 0, -0.7]) webcam.emit('Lean', value);
    expect([getState().devices, log]).toEqual([['keyboard', 'gamepad', 'webcam'], ['press bomb']]);
  });
});

describe('raw axes', () => {
  it.each([
    ['rests at -1', -1, [-0.9, -0.6, 0], [0.6], 'Pad.Axis2Positive'],
    ['reads 0 until it jumps to its rest', 0, [-1, -0.9, -1], [0.1, 1], 'Pad.Axis2Positive'],
    ['rests at 1', 1, [0.7, 1], [-0.8], 'Pad.Axis2Negative'],
    ['is digital', 0, [-1], [0], 'Pad.Axis2Negative'],
  ])('are measured from rest when one %s', (_, rest, idle, push, binding) => {
    const { pad, result } = capturing('bomb', 'gamepad', { mapping: '', axes: [0, 0, rest] });
    for (const value of idle) pad.move('Pad.Axis2', value);
    expect(result()).toBeNull();
    for (const value of push) pad.move('Pad.Axis2', value);
    expect(result()).toBe(binding);
  });
});

describe('a capture', () => {
  it('takes a hat that Linux gives as two axes for the d-pad', () => {
    const { pad, result } = capturing('bomb', 'gamepad', { mapping: '', axes: Array(8).fill(0) });
    pad.move('Pad.Axis6', -1);
    pad.move('Pad.Axis6', 0);
    expect(result()).toBe('Pad.DPadLeft');
  });

  it('waits for the opening press to end', () => {
    const { rig, startCapture, getState, bindingsOf } = remapping();
    rig.press('Enter');
    startCapture(slot('bomb'));
    rig.tap('KeyX');
    expect(getState().capture.status).toBe('waiting');
    rig.release('Enter');
    rig.tap('KeyY');
    expect(bindingsOf('bomb')).toEqual(['KeyY', null]);
  });

  it('keeps the press from the game, global maps and the page', () => {
    const { rig, log } = capturing('bomb');
    const always = activate(rig, { screenshot: button('Tab') }, { global: true });
    expect([
      keyDown('Tab').defaultPrevented,
      keyDown('Tab', { repeat: true }).defaultPrevented,
    ]).toEqual([true, true]);
    expect([log, always.log]).toEqual([[], []]);
  });

  it('keeps a captured stick from the game until it is let go', () => {
    const { pad, log } = capturing('roll', 'gamepad');
    pad.press('Pad.LeftStickLeft');
    expect(log).toEqual([]);
    pad.release('Pad.LeftStickLeft');
    pad.press('Pad.South');
    expect(log).toEqual(['press fire']);
  });

  it('counts down and times out', () => {
    const { rig, getState, log } = capturing('bomb');
    rig.advance(3000);
    expect(getState().capture.secondsLeft).toBe(5);
    rig.advance(5000);
    rig.press('Space');
    expect([getState().capture, getState().outcome, log]).toEqual([
      undefined,
      { type: 'timed-out' },
      ['press fire'],
    ]);
  });

  it.each([
    ['Escape', 'keyboard', ({ rig }) => rig.tap('Escape')],
    ['East', 'gamepad', ({ pad }) => pad.tap('Pad.East')],
    ['a pad, on the keyboard tab', 'keyboard', ({ pad }) => pad.tap('Pad.North')],
    ['a key, on the gamepad tab', 'gamepad', ({ rig }) => rig.tap('KeyZ')],
    [
      'a long hold of any button',
      'gamepad',
      ({ rig, pad }) => (pad.press('Pad.North'), rig.advance(2500)),
    ],
    ['a blur', 'keyboard', ({ rig }) => rig.blur()],
  ])('is canceled by %s', (_, device, cancel) => {
    const game = capturing('bomb', device);
    cancel(game);
    expect([game.getState().capture, game.getState().outcome, game.result(), game.log]).toEqual([
      undefined,
      { type: 'canceled' },
      null,
      [],
    ]);
  });

  it.each([
    ['keyboard', 'Escape'],
    ['gamepad', 'Pad.East'],
  ])('binds the %s’s %s when it is held', (device, control) => {
    const { rig, pad, result } = capturing('bomb', device);
    (device === 'gamepad' ? pad : rig).press(control);
    rig.advance(800);
    expect(result()).toBe(control);
  });

  it("ignores another player's pad, which plays on", () => {
    const { rig, startCapture, bindingsOf } = remapping({ player: 1 });
    const [first, second] = [rig.connectGamepad(), rig.connectGamepad({ id: 'Second' })];
    for (const pad of [first, second]) {
      pad.tap('Pad.Home');
      rig.advance(500);
    }
    const other = activate(rig, { jump: button('Pad.North') }, { player: 0 });
    startCapture(slot('bomb', 'gamepad'));
    first.tap('Pad.North');
    second.tap('Pad.LeftBumper');
    expect([other.log.length, bindingsOf('bomb', 'gamepad')[0]]).toEqual([2, 'Pad.LeftBumper']);
  });
});
