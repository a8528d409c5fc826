import { ARROWS, WASD, getLastDevice, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, mapOf } from '../core/helpers.js';
import { DUALSENSE } from './helpers.js';

function watch() {
  const rig = createRig();
  const last = (player?) => getLastDevice(rig.manager, { player }).device;
  expect(last()).toBeUndefined();
  return { rig, last };
}

describe('the device used last', () => {
  it('does not switch for a stick that drifts, but does for one that is pushed', () => {
    const { rig, last } = watch();
    rig.tap('KeyW');
    const pad = rig.connectGamepad();
    for (const x of [0.1, 0.3, -0.2, 0.35]) pad.move('Pad.LeftStick', x, 0.2);
    pad.press('Pad.RightTrigger', 0.2);
    rig.connectGamepad({ mapping: '', axes: [-1, 1] });
    expect(last()).toBe('keyboard');
    pad.move('Pad.LeftStick', 0.8, 0);
    expect(last()).toBe('gamepad');
  });

  it('does not switch for a desk that shakes or a mouse that creeps, but does for a sweep', () => {
    const { rig, last } = watch();
    rig.connectGamepad().tap('Pad.South');
    const slide = (distances, ms) =>
      distances.forEach((x) => {
        rig.move('Mouse.Move', x, 0);
        rig.move('Mouse.Position', 500 + x, 300);
        rig.advance(ms);
      });
    slide([12, 9, -14, -11, 10, 8, -9, -6, 4, -3], 8);
    slide(Array(100).fill(1), 50);
    expect(last()).toBe('gamepad');
    slide(Array(10).fill(10), 8);
    expect(last()).toBe('mouse');
  });

  it('is kept for each player, and follows a key to the one who shares the keyboard', () => {
    const { rig, last } = watch();
    const shared = mapOf({ move: vector(WASD) }, { players: [{}, { move: [ARROWS] }] });
    for (const player of [0, 1]) activate(rig, shared, { player });
    for (const id of ['xinput', DUALSENSE]) rig.connectGamepad({ id }).tap('Pad.South');
    expect(getLastDevice(rig.manager, { player: 1 }).family).toBe('playstation');
    rig.tap('ArrowUp');
    expect([0, 1, 2, undefined].map(last)).toEqual(['gamepad', 'keyboard', undefined, 'keyboard']);
    rig.tap('KeyW');
    expect(last(0)).toBe('keyboard');
  });

  it('is known from the presses before anyone asked', () => {
    const rig = createRig();
    rig.tap('KeyW');
    rig.connectGamepad({ id: DUALSENSE }).tap('Pad.South');
    expect(getLastDevice(rig.manager)).toEqual({ device: 'gamepad', family: 'playstation' });
  });
});

it.each([
  ['xbox', 'HID-compliant game controller (STANDARD GAMEPAD Vendor: 045e Product: 02fd)'],
  ['xbox', 'Xbox 360 Controller (XInput STANDARD GAMEPAD)'],
  ['xbox', 'xinput'],
  ['xbox', '45e-2fd-Xbox Wireless Controller'],
  ['xbox', 'Xbox Wireless Controller Extended Gamepad'],
  ['playstation', DUALSENSE],
  ['playstation', '054c-05c4-Wireless Controller'],
  ['playstation', '54c-ce6-DualSense Wireless Controller'],
  ['playstation', 'DUALSHOCK 4 Wireless Controller Extended Gamepad'],
  ['playstation', 'Wireless Controller Extended Gamepad'],
  ['playstation', 'DualSense Wireless Controller (STANDARD GAMEPAD)'],
  ['nintendo', 'Joy-Con L+R (STANDARD GAMEPAD Vendor: 057e Product: 200e)'],
  ['nintendo', '057e-2009-Pro Controller'],
  ['nintendo', 'Pro Controller Extended Gamepad'],
  ['nintendo', 'Joy-Con (L/R) Extended Gamepad'],
  ['generic', '8BitDo Lite 2 (Vendor: 2dc8 Product: 5112)'],
  ['generic', '2dc8-5112-8BitDo Lite 2'],
  ['generic', '46d-c216-Logitech Dual Action'],
  ['generic', ''],
])('the family is %s for the id "%s"', (family, id) => {
  const rig = createRig();
  rig.connectGamepad({ id }).tap('Pad.South');
  expect(getLastDevice(rig.manager).family).toBe(family);
});
