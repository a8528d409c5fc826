import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Gallery } from '../../stories/genres/wheel/Gallery.js';
import { menuTitle, readout, start, startWithPad, touch } from './genre-helpers.js';

vi.mock('../../stories/genres/wheel/draw.js');

const pointedAt = () =>
  screen.queryByText('Weapon wheel', { selector: 'title' })?.parentElement.querySelector('text')
    .textContent;

test.each([20, 200])('a press of %i ms reloads, and opens no wheel', (ms) => {
  const rig = start(Gallery);
  rig.tap('Space');
  rig.press('KeyR');
  rig.advance(ms);
  expect([readout('Weapon'), pointedAt()]).toEqual(['Spark 5', undefined]);
  rig.release('KeyR');
  rig.advance(800);
  expect(readout('Weapon')).toBe('Spark 6');
});

test('a hold opens the wheel, the mouse chooses, and nothing fires or reloads', () => {
  const rig = start(Gallery);
  rig.tap('Space');
  rig.press('KeyR');
  rig.advance(250);
  rig.move('Mouse.Move', -70, 0);
  rig.tap('Mouse.Left');
  rig.advance(50);
  expect(pointedAt()).toBe('Leaf');
  rig.release('KeyR');
  rig.advance(800);
  expect([readout('Weapon'), pointedAt()]).toEqual(['Leaf 5', undefined]);
});

test('keys choose a diagonal, though they come up one after the other', () => {
  const rig = start(Gallery);
  rig.press('KeyR');
  rig.advance(250);
  rig.press('KeyS');
  rig.press('KeyD');
  rig.advance(200);
  rig.release('KeyS');
  rig.advance(30);
  rig.release('KeyD');
  rig.advance(30);
  rig.release('KeyR');
  expect(readout('Weapon')).toBe('Moon 6');
});

test('a stick chooses, and the next wheel starts from the weapon in hand', () => {
  const { rig, pad } = startWithPad(Gallery);
  pad.press('Pad.LeftBumper');
  rig.advance(250);
  pad.move('Pad.RightStick', 0.7, -0.7);
  rig.advance(50);
  pad.move('Pad.RightStick', 0, 0);
  rig.advance(50);
  pad.release('Pad.LeftBumper');
  expect(readout('Weapon')).toBe('Flame 6');
  pad.press('Pad.LeftBumper');
  rig.advance(250);
  expect(pointedAt()).toBe('Flame');
});

test('a pad aims and pops a balloon', () => {
  const { rig, pad } = startWithPad(Gallery);
  pad.move('Pad.LeftStick', -1, 0);
  rig.advance(370);
  pad.tap('Pad.RightTrigger');
  rig.advance(50);
  expect(readout('Popped')).toBe('1');
});

test('a pause closes the wheel and keeps the weapon', () => {
  const rig = start(Gallery);
  rig.press('KeyR');
  rig.advance(250);
  rig.tap('KeyD');
  rig.advance(50);
  expect(pointedAt()).toBe('Charm');
  rig.tap('Escape');
  rig.release('KeyR');
  expect([menuTitle(), readout('Weapon'), pointedAt()]).toEqual(['Paused', 'Spark 6', undefined]);
});

test('one thumb holds the wheel open while the other chooses', () => {
  const rig = start(Gallery);
  const right = touch('Reload or hold');
  rig.advance(250);
  touch('Choose', 0, 60);
  rig.advance(50);
  right.lift();
  expect(readout('Weapon')).toBe('Tide 6');
});

test('a tap of the same on-screen button reloads', () => {
  const rig = start(Gallery);
  touch('Fire').lift();
  rig.advance(50);
  expect(readout('Weapon')).toBe('Spark 5');
  touch('Reload or hold').lift();
  rig.advance(800);
  expect(readout('Weapon')).toBe('Spark 6');
});
