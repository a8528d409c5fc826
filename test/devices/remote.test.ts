import { button } from 'react-game-input/core';
import { expect, it } from 'vitest';
import { keyDown, keyUp, play } from '../core/helpers.js';

const UP = { key: 'ArrowUp' };

it.each([
  ['ArrowUp', UP],
  ['ArrowLeft', { key: 'Left' }],
  ['ArrowDown', { key: 'Unidentified', keyCode: 40 }],
  ['Enter', { key: 'Select' }],
  ['Enter', { keyCode: 13 }],
  ['Escape', { key: 'GoBack' }],
  ['Escape', { key: 'Unidentified', keyCode: 461 }],
  ['Escape', { key: 'XF86Back', keyCode: 10009 }],
])('holds %s for a remote that sends %j and no code', (control, init) => {
  const { log } = play({ key: button(control) });
  expect(keyDown('', init).defaultPrevented).toBe(true);
  expect(log).toEqual(['press key']);
  keyUp('', init);
  expect(log).toEqual(['press key', 'release key']);
});

it('holds the first key for as long as it repeats, and later ones without repeats', () => {
  const { rig, log } = play({ up: button('ArrowUp') });
  for (let i = 0; i < 5; i++) {
    keyDown('', { ...UP, repeat: i > 0 });
    rig.advance(500);
  }
  keyUp('', UP);
  keyDown('', UP);
  rig.advance(5000);
  expect(log).toEqual(['press up', 'release up', 'press up']);
});

it.each([50, 1000])('never sticks on a remote with no key-ups, pressed every %d ms', (ms) => {
  const { rig, log } = play({ up: button('ArrowUp') });
  for (let i = 0; i < 3; i++) {
    keyDown('', UP);
    rig.advance(ms);
  }
  expect(log).toEqual(Array.from({ length: 3 }, () => ['press up', 'release up']).flat());
});
