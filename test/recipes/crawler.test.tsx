import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Crawler } from '../../stories/genres/crawler/Crawler.js';
import { fingersOn } from '../devices/helpers.js';
import { menuTitle, readout, start, startWithPad, touch } from './genre-helpers.js';

const place = () =>
  screen
    .getByText(/The hero is in/)
    .textContent.match(/\d+/g)
    .map(Number);

test('a held key walks on, and a second key turns the corner at once', () => {
  const rig = start(Crawler);
  rig.press('KeyD');
  expect(place()).toEqual([5, 5]);
  rig.press('KeyS');
  expect(place()).toEqual([5, 6]);
  rig.advance(280);
  expect(place()).toEqual([5, 7]);
});

test('a stick that trembles about a diagonal takes one step', () => {
  const { rig, pad } = startWithPad(Crawler);
  for (const tremble of [0.05, -0.05, 0.05, -0.05]) {
    pad.move('Pad.LeftStick', 0.6 + tremble, 0.6 - tremble);
    rig.advance(30);
  }
  expect([place(), readout('Turns')]).toEqual([[5, 5], '1']);
});

test('the on-screen d-pad walks, and a swipe takes one step', () => {
  const rig = start(Crawler);
  const thumb = touch('Step', 60, 0);
  rig.advance(420);
  thumb.lift();
  expect([place(), readout('Gems')]).toEqual([[7, 5], '1']);
  const finger = fingersOn();
  finger.down(99, 200, 100);
  finger.move(99, 100, 100);
  finger.up(99, 100, 100);
  rig.advance(500);
  expect(place()).toEqual([6, 5]);
});

test('a wall costs no turn, and waiting costs one', () => {
  const rig = start(Crawler);
  rig.tap('KeyW');
  rig.tap('Space');
  expect([place(), readout('Turns')]).toEqual([[4, 5], '1']);
});

test('all three floors can be won', () => {
  const rig = start(Crawler);
  const route =
    'DWWWWDDDDDDSSSSSSSSSSAAAAADDWWAWWWWWDDAAWWWWWWWAAAADDDDSSSDDDWWWWWDWWWWWAAASAAWAAASSSDDWDWDDWDDWWDWWWSSSSSAAAAS';
  for (const key of route) rig.tap(`Key${key}`);
  expect(menuTitle()).toMatch(/^Out/);
});
