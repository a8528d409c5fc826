import {
  ARROWS,
  WASD,
  button,
  defineActionMap,
  definePreset,
  delta,
  vector,
} from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate } from '../core/helpers.js';
import { flight, remapping, slot } from './helpers.js';

describe('rebinding', () => {
  it('applies at once, and cancels the old control if it is held', () => {
    const { rig, bind, log } = remapping();
    rig.press('KeyB');
    bind(slot('bomb'), 'KeyX');
    rig.release('KeyB');
    rig.tap('KeyB');
    rig.press('KeyX');
    expect(log).toEqual(['press bomb', 'cancel bomb', 'press bomb']);
  });

  it('clears, resets one, resets all and undoes each', () => {
    const { bind, clear, reset, resetAll, undo, bindingsOf, getState } = remapping();
    const seen = () => [bindingsOf('fire')[0], bindingsOf('bomb')[0]];
    bind(slot('bomb'), 'KeyX');
    clear(slot('fire'));
    reset(slot('bomb'));
    resetAll();
    const states = [1, 2, 3, 4].map(() => [seen(), undo()][0]);
    expect(states).toEqual([
      ['Space', 'KeyB'],
      [null, 'KeyB'],
      [null, 'KeyX'],
      ['Space', 'KeyX'],
    ]);
    expect([seen(), getState().canUndo]).toEqual([['Space', 'KeyB'], false]);
  });

  it("swaps an action's own two slots", () => {
    const { bind, bindingsOf } = remapping();
    bind(slot('fire'), 'Mouse.Left');
    expect(bindingsOf('fire')).toEqual(['Mouse.Left', 'Space']);
  });

  it('never clears the last binding of a required action', () => {
    const { bind, clear, bindingsOf, getState } = remapping();
    clear(slot('pause'));
    expect([getState().outcome.type, bindingsOf('pause')]).toEqual(['required', ['KeyP', null]]);
    bind(slot('pause', 'keyboard', 1), 'KeyO');
    clear(slot('pause'));
    expect(bindingsOf('pause')).toEqual([null, 'KeyO']);
  });

  it('warns of a shortcut that the browser keeps', () => {
    const { bind, getState, actionOf } = remapping();
    bind(slot('bomb'), 'Control+KeyT');
    expect([getState().outcome.reserved, actionOf('bomb').slots.keyboard[0].reserved]).toEqual([
      true,
      true,
    ]);
  });

  it('refuses a fixed action, and a binding of another device', () => {
    const { bind } = remapping();
    expect(() => bind(slot('photo'), 'KeyX')).toThrow('remappable: false');
    expect(() => bind(slot('bomb'), 'Pad.North')).toThrow('device "gamepad"');
  });

  it('applies a preset as one change, over earlier choices on its device only', () => {
    const { bind, applyPreset, undo, bindingsOf } = remapping();
    bind(slot('bomb'), 'KeyX');
    bind(slot('bomb', 'gamepad'), 'Pad.North');
    applyPreset(definePreset('Arrows', flight, { move: ARROWS, fire: 'Enter' }));
    expect([
      bindingsOf('move')[0],
      bindingsOf('fire'),
      bindingsOf('bomb')[0],
      bindingsOf('bomb', 'gamepad')[0],
    ]).toEqual([ARROWS, ['Enter', null], 'KeyB', 'Pad.North']);
    undo();
    expect(bindingsOf('bomb')[0]).toBe('KeyX');
  });
});

describe('a conflict', () => {
  it.each([
    ['swap', 'Space', 'KeyB'],
    ['replace', 'Space', null],
    ['keep-both', 'Space', 'Space'],
    ['cancel', 'KeyB', 'Space'],
  ])('is settled by %s', (choice, bomb, fire) => {
    const { bind, resolveConflict, bindingsOf, getState } = remapping();
    bind(slot('bomb'), 'Space');
    expect(getState().conflict.others).toEqual([{ ...slot('fire'), player: 0 }]);
    resolveConflict(choice);
    expect([
      bindingsOf('bomb')[0],
      bindingsOf('fire')[0],
      getState().conflict,
      getState().notices,
    ]).toEqual([bomb, fire, undefined, []]);
  });

  it.each([
    ['swap', 'KeyB'],
    ['replace', null],
  ])('with a composite touches one direction on %s', (choice, up) => {
    const { rig, bind, resolveConflict, bindingsOf, read } = remapping();
    bind(slot('bomb'), 'KeyW');
    resolveConflict(choice);
    rig.press('KeyW');
    rig.press('KeyA');
    expect(bindingsOf('move')[0]).toEqual({ ...WASD, up });
    expect(read()).toMatchObject({ move: { x: -1, y: 0 }, bomb: { held: true } });
  });

  it('leaves each action its own scale and inversion in a swap', () => {
    const tuned = { control: 'Pad.RightStick', invertY: true, scale: 0.1 };
    const map = defineActionMap('tuned', { move: vector('Pad.LeftStick'), look: delta(tuned) });
    const { bind, resolveConflict, bindingsOf } = remapping({ maps: [map] });
    bind(slot('look', 'gamepad', 0, 'tuned'), 'Pad.LeftStick');
    resolveConflict('swap');
    expect([bindingsOf('move', 'gamepad')[0], bindingsOf('look', 'gamepad')[0]]).toEqual([
      'Pad.RightStick',
      { ...tuned, control: 'Pad.LeftStick' },
    ]);
  });

  it.each([
    ['KeyI', 'bag'],
    ['Mouse.WheelUp', 'zoom'],
    ['Enter', 'fire'],
  ])('is found between %s and %s, which is another name or player of it', (control, action) => {
    const actions = {
      bag: button('Char.i'),
      zoom: delta('Mouse.Wheel'),
      fire: button('Space'),
      use: button('KeyE'),
    };
    const map = defineActionMap('aliases', actions, { players: [{}, { fire: 'Enter' }] });
    const { rig, bind, getState } = remapping({ maps: [map] });
    activate(rig, map, { player: 1 });
    bind(slot('use', 'keyboard', 0, 'aliases'), control);
    expect(getState().conflict.others).toMatchObject([{ action }]);
  });

  it('swaps whole sticks', () => {
    const { bind, resolveConflict, bindingsOf } = remapping();
    bind(slot('move', 'gamepad'), 'Pad.RightStick');
    resolveConflict('swap');
    expect(bindingsOf('look', 'gamepad')[0]).toBe('Pad.LeftStick');
  });

  it.each([
    ['a required action', 0, 'KeyP', ['swap', 'keep-both', 'cancel']],
    ['a required action, from an empty slot', 1, 'KeyP', ['keep-both', 'cancel']],
    ['a fixed action', 0, 'F9', ['keep-both', 'cancel']],
  ])('with %s offers only what leaves it bound', (_, index, key, choices) => {
    const { bind, getState } = remapping();
    bind(slot('bomb', 'keyboard', index), key);
    expect(getState().conflict.choices).toEqual(choices);
  });

  it('needs maps that can be live together', () => {
    const menu = defineActionMap('menu', { confirm: button('Enter') });
    const conflicts = (options, prepare?) => {
      const game = remapping({ maps: [flight, menu], ...options });
      prepare?.(game.rig);
      game.bind(slot('bomb'), 'Enter');
      return !!game.getState().conflict;
    };
    expect(conflicts({})).toBe(false);
    expect(conflicts({}, (rig) => activate(rig, menu, { layer: rig.manager.addLayer() }))).toBe(
      false,
    );
    expect(conflicts({}, (rig) => activate(rig, menu))).toBe(true);
    expect(conflicts({ together: [[flight, menu]] })).toBe(true);
  });

  it('is found between two players at one keyboard, whose profiles are separate', () => {
    const duel = defineActionMap(
      'duel',
      { move: vector([]), fire: button('Space') },
      { players: [{ move: WASD }, { move: ARROWS }] },
    );
    const { rig, bind, getState, log } = remapping({ maps: [duel], player: 1 });
    const first = activate(rig, duel, { player: 0 });
    bind(slot('fire', 'keyboard', 0, 'duel'), 'KeyW');
    expect(getState().conflict.others).toMatchObject([{ action: 'move', player: 0 }]);
    bind(slot('fire', 'keyboard', 0, 'duel'), 'Enter');
    for (const key of ['Enter', 'Space']) rig.tap(key);
    expect([first.log.length, log.length]).toEqual([2, 2]);
  });
});

describe('settings', () => {
  it('scale and invert one device only', () => {
    const { rig, setActionSettings, read } = remapping();
    setActionSettings(slot('look'), { sensitivity: 2, invertY: true });
    rig.move('Mouse.Move', 3, 4);
    expect(read().look).toMatchObject({ x: 6, y: -8 });
    rig.connectGamepad().move('Pad.RightStick', 0, 1);
    rig.advance(100);
    expect(read().look.y).toBeCloseTo(60);
  });

  it('set the dead zone, a toggle and turbo', () => {
    const { rig, setActionSettings, read } = remapping();
    setActionSettings(slot('move', 'gamepad'), { deadZone: 0.5 });
    setActionSettings(slot('bomb'), { toggle: true });
    setActionSettings(slot('fire'), { turbo: true });
    rig.connectGamepad().move('Pad.LeftStick', 0.45, 0);
    rig.tap('KeyB');
    rig.press('Space');
    rig.advance(450);
    expect(read()).toMatchObject({ move: { x: 0 }, bomb: { held: true }, fire: { presses: 5 } });
  });

  it('scale timing windows, and undo a slider in one step', () => {
    const { rig, setSettings, undo, getState, read } = remapping();
    for (const timeScale of [0.75, 0.5]) setSettings({ timeScale });
    rig.press('KeyR');
    rig.advance(100);
    expect(read().reload.progress).toBe(0.5);
    undo();
    expect(getState().settings.timeScale).toBe(1);
  });

  it('refuse a value out of range', () => {
    expect(() => remapping().setSettings({ rumble: 3 })).toThrow('"rumble" cannot be 3');
  });
});
