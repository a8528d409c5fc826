import fc from 'fast-check';
import { BindingError, addSequence, button, matchSequence } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { describe, expect, it } from 'vitest';
import { activate, addToPage, createRig, keyDown, keyUp, mapOf } from '../core/helpers.js';
import { rigWithProfiles, withSettings } from '../players/helpers.js';
import { fighter, tapAll } from './helpers.js';

function listen(steps, options = {}, rig = createRig()) {
  const events = [];
  const progress = [];
  const stop = addSequence(rig.manager, steps, (event) => events.push(event), {
    onProgress: (matched) => progress.push(matched),
    ...options,
  });
  return { rig, events, progress, stop };
}

describe('a sequence of controls', () => {
  it.each([
    ['up up down down', 1],
    ['up up up down down', 1],
    ['up up down up up down down', 1],
    ['up up down down up up down down', 2],
    ['up up x down down', 0],
    ['up up Shift down down', 1],
    ['up down down', 0],
  ])('in "%s" is found %i times', (keys, count) => {
    const { rig, events } = listen(['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown']);
    tapAll(rig, keys);
    expect(events).toHaveLength(count);
  });

  it('uses each press once', () => {
    const { rig, events } = listen(['KeyA', 'KeyA']);
    tapAll(rig, 'a a a a a');
    expect(events.map(({ time }) => time)).toEqual([100, 300]);
  });

  it.each([
    [{}, 500, 1],
    [{}, 501, 0],
    [{ gap: 100 }, 101, 0],
    [{ within: 600 }, 300, 1],
    [{ within: 600 }, 301, 0],
  ])('with %o and %i ms between steps fires %i times', (options, ms, count) => {
    const { rig, events } = listen(['KeyA', 'KeyB', 'KeyC'], options);
    tapAll(rig, 'a b c', ms);
    expect(events).toHaveLength(count);
  });

  it("has its limits stretched by the player's profile", () => {
    const rig = rigWithProfiles(withSettings({ timeScale: 2 }));
    const { events } = listen(['KeyA', 'KeyB', 'KeyC'], { within: 1000 }, rig);
    tapAll(rig, 'a b c', 1000);
    tapAll(rig, 'a b c', 1001);
    expect(events).toHaveLength(1);
  });

  it('reports progress, which falls back after a miss, a wait, a blur and a match', () => {
    const { rig, progress } = listen(['KeyA', 'KeyA', 'KeyB']);
    tapAll(rig, 'a a a x a');
    expect(progress.splice(0)).toEqual([1, 2, 0, 1]);
    rig.advance(450);
    expect(progress.splice(0)).toEqual([0]);
    tapAll(rig, 'a a');
    rig.blur();
    tapAll(rig, 'b a a b');
    expect(progress).toEqual([1, 2, 0, 1, 2, 0]);
    expect(rig.needsFrame).toBe(false);
  });

  it('takes chords, whose first parts spoil nothing, and alternatives', () => {
    const { rig, events } = listen([
      ['Control+KeyK', 'Pad.LeftBumper'],
      ['KeyC', 'Pad.LeftBumper+Pad.RightBumper'],
    ]);
    tapAll(rig, 'k c Control+KeyK c');
    const pad = rig.connectGamepad();
    pad.tap('Pad.LeftBumper');
    pad.tap('Pad.RightBumper+Pad.LeftBumper');
    expect(events).toEqual([
      { control: 'KeyC', device: 'keyboard', player: 0, time: 300 },
      { control: 'Pad.LeftBumper', device: 'gamepad', player: 0, time: 400 },
    ]);
  });

  it('loses to a longer one that the same press completes, but does not wait for one', () => {
    const rig = createRig();
    const all = [
      ['KeyB', 'KeyC'],
      ['KeyA', 'KeyB', 'KeyC'],
      ['KeyA', 'KeyB'],
    ].map((steps) => listen(steps, {}, rig).events);
    tapAll(rig, 'a b c');
    expect(all.map(({ length }) => length)).toEqual([0, 1, 1]);
    tapAll(rig, 'b c');
    expect(all.map(({ length }) => length)).toEqual([1, 1, 1]);
  });

  it("is not spoilt, helped or beaten by another player's presses", () => {
    const rig = createRig();
    const all = [0, 1].map((player) => listen(['Pad.West', 'Pad.North'], { player }, rig).events);
    const pads = [rig.connectGamepad(), rig.connectGamepad()];
    pads[0].tap('Pad.West');
    pads[1].tap('Pad.North');
    pads[0].tap('Pad.North');
    expect(all).toMatchObject([[{ player: 0 }], []]);
  });

  it('shares its keys with the game, and is deaf under a modal, in a field and once stopped', () => {
    const { rig, events, stop } = listen(['KeyA', 'KeyB']);
    const { log } = activate(rig, { left: button('KeyA') });
    tapAll(rig, 'a b');
    expect(log).toEqual(['press left', 'release left']);
    const menu = rig.manager.addLayer({ modal: true });
    tapAll(rig, 'a b');
    menu.dispose();
    const field = addToPage('<input>');
    for (const code of ['KeyA', 'KeyB']) for (const send of [keyDown, keyUp]) send(code, {}, field);
    stop();
    tapAll(rig, 'a b');
    expect(events).toHaveLength(1);
  });
});

describe('a sequence of actions', () => {
  it('is spoilt by another button of the map, not by moving or by keys outside it', () => {
    const { rig, events } = listen(['punch', 'punch'], { map: fighter });
    tapAll(rig, 'j k j d x j');
    expect(events).toMatchObject([{ time: 500 }]);
  });

  it('takes directions from keys or a stick that trembles, and controls beside them', () => {
    const { rig, events } = listen(['move.up', 'move.up', 'Pad.Start', 'punch'], { map: fighter });
    const pad = rig.connectGamepad();
    rig.tap('KeyW');
    for (const y of [-0.5, -0.45, -0.5, -1]) pad.move('Pad.LeftStick', 0, y);
    pad.tap('Pad.Start');
    pad.tap('Pad.West');
    expect(events).toHaveLength(1);
  });

  it('follows rebinding', () => {
    const entry = { map: 'fighter', action: 'punch', device: 'keyboard', slot: 0 };
    const rig = rigWithProfiles({ bindings: [{ ...entry, replaces: 'KeyJ', binding: 'KeyP' }] });
    const { events } = listen(['punch', 'kick'], { map: fighter }, rig);
    tapAll(rig, 'j k p k');
    expect(events).toMatchObject([{ time: 300 }]);
  });

  it('counts one press once, however many actions it presses or repeats', () => {
    const map = mapOf({
      confirm: button('KeyJ'),
      punch: button('KeyJ', { repeat: true }),
      smash: button('KeyJ', { hold: 350 }),
    });
    const { rig, events, progress } = listen(['punch', 'punch', 'smash'], { map });
    rig.tap('KeyJ');
    rig.press('KeyJ');
    rig.advance(340);
    expect(progress).toEqual([1, 2]);
    rig.advance(20);
    expect(events).toHaveLength(1);
  });

  it('sees a simultaneous chord as one step', () => {
    const map = mapOf({ ...fighter.actions, grab: button('KeyJ+KeyK', { within: 50 }) });
    const { rig, events } = listen(['punch', 'grab', 'kick'], { map });
    activate(rig, map);
    tapAll(rig, 'j KeyK+KeyJ k');
    expect(events).toHaveLength(1);
  });
});

describe('matchSequence', () => {
  it('agrees with the live sequence on every tick', () => {
    let matches = 0;
    const steps = ['punch', 'punch', ['kick', 'move.right']];
    const ticks = fc.array(fc.constantFrom('j', 'j', 'k', 'd', 'w', '', ''), { minLength: 30 });
    const agree = (keys) => {
      const rig = createTestInput();
      const limits = { gap: 200, within: 300 };
      const { events } = listen(steps, { map: fighter, ...limits }, rig);
      const { read } = activate(rig, fighter);
      const snapshots = [];
      for (const key of keys) {
        if (key) rig.press(key);
        snapshots.push(read());
        rig.advance(50);
        if (key) rig.release(key);
        const isMatch = matchSequence(steps, snapshots, { hz: 20, ...limits });
        expect(isMatch).toBe(events.splice(0).length === 1);
        matches += +isMatch;
        snapshots.push(read());
        rig.advance(50);
      }
      rig.dispose();
    };
    fc.assert(fc.property(ticks, agree), { seed: 4, numRuns: 40 });
    expect(matches).toBeGreaterThan(10);
  });

  it('counts the presses within one tick, and takes bare packets', () => {
    const tick = (punch, kick) => ({ punch: { presses: punch }, kick: { pressed: kick } });
    const steps = ['punch', 'punch', 'kick'];
    expect(matchSequence(steps, [tick(2, true)])).toBe(true);
    expect(matchSequence(steps, [tick(1, true)])).toBe(false);
    expect(matchSequence(steps, [])).toBe(false);
    expect(() => matchSequence(['punch', 'kik'], [tick(0, false)])).toThrow(/step 2.*"kick"/);
  });
});

it.each([
  [['KeyA', 'ArowUp'], {}, 1, /step 2 of the sequence.*Did you mean "ArrowUp"/],
  [['KeyA', 'KeyB', 7], {}, 2, /step 3.*Write a name/],
  [[[], 'KeyA'], {}, 0, /step 1.*Write a name/],
  [['KeyA', 'Pad.LeftStick'], {}, 1, /step 2.*"Pad.LeftStick"/],
  [['punch', 'kik'], { map: fighter }, 1, /step 2.*Did you mean "kick"/],
  [['move'], { map: fighter }, 0, /step 1.*Did you mean "move.up"/],
  [['move.upp'], { map: fighter }, 0, /step 1.*Did you mean "move.up"/],
  [[], {}, undefined, /needs a list of steps/],
  ['KeyA KeyB', {}, undefined, /needs a list of steps/],
  [['KeyA'], { gap: 0 }, undefined, /"gap".*above 0/],
])(
  'the malformed sequence %j is an error that points at the step',
  (steps, options, step, text) => {
    let error;
    try {
      listen(steps, options);
    } catch (thrown) {
      error = thrown;
    }
    expect(error).toBeInstanceOf(BindingError);
    expect(error.message).toMatch(text);
    expect(error.context.step).toBe(step);
  },
);
