import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { draw } from '../../stories/genres/shooter/draw.js';
import { Shooter } from '../../stories/genres/shooter/Shooter.js';
import { click, menuTitle, readout, start, startWithPad, touch } from './genre-helpers.js';

vi.mock('../../stories/genres/shooter/draw.js');

const arena = () => vi.mocked(draw).mock.lastCall[1];
const degrees = () => Math.round((arena().ship.angle * 180) / Math.PI);

test('the ship keeps facing a still mouse as it moves, and fires only on a click', () => {
  const rig = start(Shooter);
  // Drawn at half its size, so the ship is at 240, 190.
  screen.getByRole('img', { name: /ship/ }).getBoundingClientRect = () =>
    new DOMRect(100, 50, 280, 280);
  rig.move('Mouse.Position', 345, 190);
  rig.advance(50);
  expect(degrees()).toBe(0);
  rig.press('KeyW');
  rig.advance(1000);
  expect(Math.abs(degrees() - 45)).toBeLessThan(2);
  expect(arena().shots).toHaveLength(0);
  rig.tap('Mouse.Left');
  rig.advance(50);
  expect(arena().shots).toHaveLength(1);
});

test('the arrows shoot down a foe, and keep their diagonal when they come up', () => {
  const rig = start(Shooter);
  rig.press('ArrowLeft');
  rig.press('ArrowDown');
  rig.advance(4000);
  expect(readout('Score')).toBe('10');
  rig.release('ArrowLeft');
  rig.advance(30);
  rig.release('ArrowDown');
  rig.advance(200);
  expect(degrees()).toBe(135);
});

test('two sticks move and fire apart, and the aim ignores the spring', () => {
  const { rig, pad } = startWithPad(Shooter);
  pad.move('Pad.LeftStick', -1, 0);
  pad.move('Pad.RightStick', 0, 1);
  rig.advance(300);
  expect(arena().ship.x).toBeLessThan(230);
  expect(arena().shots).toHaveLength(3);
  pad.move('Pad.RightStick', 0, -0.3);
  rig.advance(17);
  pad.move('Pad.RightStick', 0, 0);
  rig.advance(200);
  expect(degrees()).toBe(90);
});

test('two thumbs move and fire apart', () => {
  const rig = start(Shooter);
  touch('Move', 0, -62);
  const right = touch('Aim', 62, 0);
  rig.advance(300);
  right.lift();
  rig.advance(200);
  expect(arena().ship.y).toBeLessThan(190);
  expect([degrees(), arena().shots.length]).toEqual([0, 3]);
});

test('a ship that does nothing is lost, and the next game starts afresh', () => {
  const rig = start(Shooter);
  rig.advance(15_000);
  expect([menuTitle(), readout('Lives')]).toEqual(['0 points', '0']);
  click('Play again');
  rig.advance(50);
  expect(readout('Lives')).toBe('3');
});
