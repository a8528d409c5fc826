import { button, delta } from 'react-game-input/core';
import { expect, it } from 'vitest';
import { addToPage, mouse, play, pointer, wheel } from './helpers.js';

const buttons = () =>
  play({
    left: button('Mouse.Left'),
    right: button('Mouse.Right'),
    middle: button('Mouse.Middle'),
  });

it('finds a second button in a move, where middle and right are swapped', () => {
  const { log } = buttons();
  pointer('pointerdown', { button: 0, buttons: 1 });
  pointer('pointermove', { button: 2, buttons: 3 });
  pointer('pointermove', { button: 1, buttons: 7 });
  pointer('pointermove', { button: 0, buttons: 6 });
  pointer('pointerup', { button: 1, buttons: 0 });
  expect(log).toEqual([
    'press left',
    'press right',
    'press middle',
    'release left',
    'release right',
    'release middle',
  ]);
});

it('cancels on pointercancel, and never prevents mouse-down', () => {
  const { log } = buttons();
  expect(pointer('pointerdown', { buttons: 1 }).defaultPrevented).toBe(false);
  expect(mouse('mousedown', { buttons: 1 }).defaultPrevented).toBe(false);
  pointer('pointercancel');
  expect(log).toEqual(['press left', 'cancel left']);
});

it('never counts a touch as a click', () => {
  const { log } = buttons();
  pointer('pointerdown', { pointerType: 'touch', buttons: 1 });
  mouse('mousedown', { buttons: 1 });
  expect(log).toEqual([]);
});

it('takes the context menu and the wheel over a canvas only', () => {
  const { log } = play({ aim: button('Mouse.Right'), zoom: delta('Mouse.Wheel') });
  const canvas = addToPage('<canvas></canvas>');
  const prevented = [canvas, document.body].map((target) => {
    pointer('pointerdown', { button: 2, buttons: 2 }, target);
    const events = [mouse('contextmenu', { button: 2 }, target), wheel({ deltaY: 100 }, target)];
    pointer('pointerup', { button: 2 }, target);
    return events.map((event) => event.defaultPrevented);
  });
  expect(prevented).toEqual([
    [true, true],
    [false, false],
  ]);
  expect(log).toEqual(['press aim', 'release aim', 'press aim', 'cancel aim']);
});

it('counts a notch of 3 lines about as far as one of pixels', () => {
  const { read } = play({ zoom: delta('Mouse.Wheel'), next: button('Mouse.WheelDown') });
  wheel({ deltaY: 3, deltaMode: 1 });
  expect(read()).toMatchObject({ zoom: { y: 108 }, next: { presses: 1, held: false } });
  wheel({ deltaY: 100 });
  expect(read()).toMatchObject({ zoom: { y: 100 }, next: { presses: 1 } });
});

it("turns a trackpad's many small steps into a few taps", () => {
  const { read } = play({ previous: button('Mouse.WheelUp') });
  for (let i = 0; i < 40; i++) wheel({ deltaY: -4 });
  expect(read().previous.presses).toBe(4);
});

it('taps on a double click, and keeps a bound side button from navigating', () => {
  const { log } = play({ open: button('Mouse.DoubleClick'), back: button('Mouse.Back') });
  mouse('dblclick');
  pointer('pointerdown', { button: 3, buttons: 8 });
  pointer('pointerup', { button: 3 });
  expect(mouse('mouseup', { button: 3 }).defaultPrevented).toBe(true);
  expect(log).toEqual(['press open', 'release open', 'press back', 'release back']);
});
