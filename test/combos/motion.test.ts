import { BindingError, addMotion, button, matchMotion } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, mapOf } from '../core/helpers.js';
import { rigWithProfiles, withSettings } from '../players/helpers.js';
import { fighter, parseScript, type } from './helpers.js';

function listen(rig, motions, options = {}) {
  const fired = [];
  for (const motion of motions) {
    addMotion(rig.manager, motion, () => fired.push(motion), {
      map: fighter,
      direction: 'move',
      button: 'punch',
      ...options,
    });
  }
  return fired;
}

/** A script as the snapshots of a loop that ticks `hz` times a second. */
function toSnapshots(script, hz) {
  const snapshots = [];
  let end = 0;
  let isPressed = false;
  for (const { x, y, buttons, ms } of parseScript(script)) {
    isPressed ||= buttons.includes('P');
    for (end += ms; (snapshots.length * 1000) / hz < end; isPressed = false)
      snapshots.push({ move: { x, y }, punch: { pressed: isPressed } });
  }
  return snapshots;
}

const dash = { button: undefined };
const strict = { strict: true };
const CASES = [
  ['236', {}, '2 3 6 6P', 1],
  ['236', {}, '2 3 6P', 1],
  ['236', {}, '2 3 6 5P', 1],
  ['236', {}, '2 1 3 6 9P', 1],
  ['236', {}, '2 6 6P', 1],
  ['236', {}, '2:2000 3 6 6P', 1],
  ['236', {}, '2 3 6 6P 6P', 1],
  ['236', {}, '2 3:100 6:100 6P', 1],
  ['236', {}, '2 3:150 6:150 6P', 0],
  ['236', { within: 400 }, '2 3:150 6:150 6P', 1],
  ['236', {}, '2 5 6 6P', 0],
  ['236', {}, '6 3 2 2P', 0],
  ['236', {}, '2 3 6 6K', 0],
  ['236', {}, '2 1 4 4P', 0],
  ['236', { facing: 'left' }, '2 1 4 4P', 1],
  ['236', { facing: 'left' }, '2 3 6 6P', 0],
  ['236', strict, '2 3 6 6P', 1],
  ['236', strict, '2 3 6P', 0],
  ['236', strict, '2 3 6 5 5P', 0],
  ['236', strict, '2 1 3 6 6P', 0],
  ['236', strict, '2 6 6P', 0],
  ['623', {}, '6 5 2 3P', 1],
  ['623', {}, '6 3 2 3 3P', 1],
  ['623', strict, '6 5 2 3 3P', 1],
  ['623', strict, '6 3 2 3 3P', 0],
  ['236236', {}, '2 3:100 6 5 2:100 3 6P', 1],
  ['66', dash, '6 5 6', 1],
  ['66', dash, '6 5 6 5 6', 1],
  ['66', dash, '6:1000 5 6', 0],
  ['66', dash, '6 5:300 6', 0],
  ['66', dash, '6 3 6', 0],
  ['66', { ...dash, facing: 'left' }, '4 5 4', 1],
  ['360', {}, '6 3 2 1 4 7 8P', 1],
  ['360', {}, '2 5 6 5 8 5 4P', 1],
  ['360', {}, '6 3 2 1 4 4P', 0],
  ['360', strict, '4 1 2 3 6 9 8 8P', 1],
  ['360', strict, '2 5 6 5 8 5 4 4P', 0],
  ['[4]6', {}, '4:850 5 6P', 1],
  ['[4]6', {}, '4:400 1:450 6P', 1],
  ['[4]6', {}, '4:700 5 6P', 0],
  ['[4]6', {}, '4:500 5 4:500 6P', 0],
  ['[4]6', {}, '4:850 5:300 6P', 0],
  ['[4]6', { charge: 300 }, '4:350 6P', 1],
  ['[4]6', strict, '4:850 5 6 6P', 1],
  ['[2]8', {}, '1:850 8P', 1],
];

describe.each(CASES)('the motion %s with %o, given %s,', (motion, options, script, count) => {
  it('has the same, right result at 30, 60 and 240 frames a second', () => {
    const counts = [30, 60, 240].map((fps) => {
      const rig = createRig({ fps });
      const fired = listen(rig, [motion], options);
      type(rig, script);
      return fired.length;
    });
    expect(counts).toEqual([count, count, count]);
  });

  it('does the same over snapshots', () => {
    const counts = [30, 60, 240].map((hz) => {
      const all = toSnapshots(script, hz);
      const rules = { direction: 'move', button: 'punch', hz, ...options };
      return all.filter((_, tick) => matchMotion(motion, all.slice(0, tick + 1), rules)).length;
    });
    expect(counts).toEqual([count, count, count]);
  });
});

describe('a motion', () => {
  it.each([30, 60, 240])('is found in a quick roll of a stick polled at %i Hz', (fps) => {
    const rig = createRig({ fps });
    const fired = listen(rig, ['236']);
    const pad = rig.connectGamepad();
    pad.move('Pad.LeftStick', 0, 1);
    for (let time = 0; time < 100; time += 1000 / fps) {
      rig.advance(1000 / fps);
      const angle = (Math.min(1, Math.max(0, (time - 35) / 30)) * Math.PI) / 2;
      pad.move('Pad.LeftStick', Math.sin(angle), Math.cos(angle));
    }
    pad.tap('Pad.West');
    expect(fired).toEqual(['236']);
  });

  it.each([
    ['2 3 6 5 2 3 6 6P', '236236'],
    ['6 5 2 3 3P', '623'],
    ['6 5 2 3 6 6P', '236'],
    ['6 5 2 3 6P', '623'],
  ])('that is longest, and then latest, wins alone: %s is %s', (script, winner) => {
    const rig = createRig();
    const fired = listen(rig, ['236', '623', '236236']);
    type(rig, script);
    expect(fired).toEqual([winner]);
  });

  it('with a higher priority wins, and hides nothing from the game', () => {
    const rig = createRig();
    const { log } = activate(rig, fighter);
    const fired = [listen(rig, ['236']), listen(rig, ['623'], { priority: 1 })];
    type(rig, '6 5 2 3 6 6P');
    expect(fired).toEqual([[], ['623']]);
    expect(log).toContain('press punch');
  });

  it('ends with any of several buttons, and asks for the facing each time', () => {
    const rig = createRig();
    let facing = 'right';
    const fired = listen(rig, ['236'], { button: ['punch', 'kick'], facing: () => facing });
    type(rig, '2 3 6K');
    facing = 'left';
    type(rig, '2 3 6P 5:500 2 1 4P');
    expect(fired).toHaveLength(2);
  });

  it.each([false, true])('loses no time to a button that waits for a chord (strict: %s)', (is) => {
    const rig = createRig();
    const map = mapOf({ ...fighter.actions, grab: button('KeyJ+KeyK', { within: 50 }) });
    const fired = listen(rig, ['236'], { map, strict: is });
    activate(rig, map);
    type(rig, '2 3:120 6:120');
    rig.press('KeyJ');
    type(rig, '6:20 5:100');
    expect(fired).toEqual(['236']);
  });

  it('loses its charge to a mask, and makes no dash of the direction that resumes', () => {
    const rig = createRig();
    const fired = [listen(rig, ['[4]6']), listen(rig, ['66'], dash)];
    type(rig, '4:900');
    rig.manager.mask()();
    type(rig, '6P');
    rig.manager.mask()();
    expect(fired).toEqual([[], []]);
  });

  it("has its window, like a chord's, stretched by the player's profile", () => {
    const rig = rigWithProfiles(withSettings({ timeScale: 2 }));
    const fired = listen(rig, ['236']);
    type(rig, '2 3:200 6:200 6P');
    expect(fired).toEqual(['236']);
    const map = mapOf({ grab: button('KeyU+KeyI', { within: 50 }), jab: button('KeyU') });
    const { log } = activate(rig, map);
    rig.press('KeyU');
    rig.advance(90);
    rig.press('KeyI');
    expect(log).toEqual(['press grab']);
  });
});

it.each([
  ['23x', 2, /step 3 of the motion "23x": "x" is no direction/],
  ['236P', 3, /step 4.*option "button"/],
  ['2306', 2, /step 3.*"0" is no direction/],
  ['4[6]', 1, /step 2.*no charge/],
  ['[46', 0, /step 1.*no charge/],
  ['[4]', 0, /step 1.*no charge/],
  ['255', 2, /step 3.*centre/],
  ['', undefined, /is no motion/],
  [236, undefined, /is no motion/],
])('the malformed motion %j is an error that points at the step', (motion, step, text) => {
  const make = () => listen(createRig(), [motion]);
  expect(make).toThrow(BindingError);
  expect(make).toThrow(text);
  expect(make).toThrow(expect.objectContaining({ context: step >= 0 ? { step } : {} }));
});

it.each([
  [{ direction: 'punch' }, /"direction" must name a vector action.*"move"/],
  [{ button: 'pnch' }, /"button" must name a button action.*"punch"/],
  [{ map: undefined }, /needs the options "map"/],
  [{ facing: -1 }, /"left" or "right"/],
])('a motion with %o names the remedy', (options, text) => {
  expect(() => listen(createRig(), ['236'], options)).toThrow(text);
});
