import { readFileSync } from 'node:fs';
import {
  WASD,
  axis,
  button,
  createRemapper,
  defineActionMap,
  defineInteraction,
  menuActions,
  vector,
} from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, keyDown, keyUp, mapOf } from '../core/helpers.js';
import { memoryStorage, remapping, slot } from './helpers.js';

const mash = defineInteraction({
  createState: () => ({ count: 0 }),
  onDown(action, state) {
    state.count = (state.count + 1) % 5;
    if (!state.count) action.press();
  },
  onUp: (action) => action.release(),
});

function assisted(actions, settings = {}) {
  const map = mapOf(actions);
  const game = remapping({ maps: [map] });
  game.setSettings(settings);
  const of = (action, device = 'keyboard') => slot(action, device, 0, map.id);
  const fired = () => game.log.splice(0).flatMap((line) => line.match(/(?<=^press ).*/) ?? []);
  return { ...game, map, of, fired };
}

function hold(rig, device, control, ms, rest = 0) {
  device.press(control);
  rig.advance(ms);
  device.release(control);
  rig.advance(rest);
}

describe('singlePress', () => {
  it.each([
    { hold: 900 },
    { tapCount: 3 },
    { tapCount: 2, hold: true },
    { tapCount: 2, tap: true },
    { interaction: mash },
  ])('makes one plain press of %o', (options) => {
    const { rig, of, log, actionOf, setActionSettings } = assisted({
      act: button('KeyE', options),
    });
    expect(actionOf('act').settings.keyboard.singlePress).toBe(false);
    setActionSettings(of('act'), { singlePress: true });
    rig.press('KeyE');
    expect(log).toEqual(['press act']);
    rig.release('KeyE');
    expect(log).toEqual(['press act', 'release act']);
  });

  it.each([{ tap: true }, { unless: 'swap' }, {}])(
    'shows a collision with %o on its control, which a new control for it alone ends',
    (options) => {
      const game = assisted({
        swap: button('KeyR', { hold: true }),
        reload: button('KeyR', options),
      });
      const { rig, of, getState, fired } = game;
      expect(getState().notices).toEqual([]);
      game.setActionSettings(of('swap'), { singlePress: true });
      expect(getState().notices).toMatchObject([
        { chosen: { action: 'swap' }, other: { action: 'reload' } },
      ]);
      game.bind(of('swap'), 'KeyG');
      for (const key of ['KeyG', 'KeyR']) hold(rig, rig, key, 50, 1000);
      expect([getState().notices, fired()]).toEqual([[], ['swap', 'reload']]);
    },
  );
});

it('lets turbo do the mashing', () => {
  const { rig, of, fired, setActionSettings } = assisted({
    free: button('Space', { interaction: mash }),
  });
  setActionSettings(of('free'), { turbo: true });
  hold(rig, rig, 'Space', 950);
  expect(fired()).toHaveLength(10);
});

describe('debounce', () => {
  const actions = {
    fire: button(['Space', 'Mouse.Left', 'Pad.South', 'Pad.RightTrigger', 'Pad.RightStickUp']),
    jump: button('KeyJ'),
    shift: axis({ negative: 'KeyQ', positive: 'KeyE' }, { repeat: true }),
    move: vector([WASD, 'Pad.RightStick']),
    zoom: button('Mouse.WheelUp'),
  };

  it.each(['Space', 'Mouse.Left', 'Pad.South', 'Pad.RightTrigger', 'Pad.RightStickUp', 'KeyE'])(
    'takes three bounces of %s for one press, and a later press for another',
    (control) => {
      const { rig, fired } = assisted(actions, { debounce: 200 });
      const device = control.startsWith('Pad') ? rig.connectGamepad() : rig;
      const count = () => fired().filter((name) => name !== 'move').length;
      for (let bounce = 0; bounce < 3; bounce++) hold(rig, device, control, 20, 20);
      const first = count();
      rig.advance(120);
      hold(rig, device, control, 20);
      expect([first, count()]).toEqual([1, 1]);
    },
  );

  it.each([200, 400, 1000])('leaves time for a double tap after %i ms of it', (debounce) => {
    const { rig, fired } = assisted({ dash: button('KeyD', { tapCount: 2 }) }, { debounce });
    const taps = (gap) => {
      hold(rig, rig, 'KeyD', 30, gap);
      hold(rig, rig, 'KeyD', 30, 2000);
      return fired();
    };
    expect([40, debounce + 250, debounce + 350].map(taps)).toEqual([[], ['dash'], []]);
  });

  it('drops the bounce at the end of a long press, and nothing of other controls or the wheel', () => {
    const { rig, fired } = assisted(actions, { debounce: 200 });
    hold(rig, rig, 'Space', 900, 40);
    for (const control of ['Space', 'KeyJ', 'Mouse.WheelUp', 'Mouse.WheelUp']) rig.tap(control);
    expect(fired()).toEqual(['fire', 'jump', 'zoom', 'zoom']);
  });

  it('keeps a bounce from scrolling the page', () => {
    assisted(actions, { debounce: 200 });
    keyDown('Space');
    keyUp('Space');
    expect(keyDown('Space').defaultPrevented).toBe(true);
  });

  it('walks on with a key that stays down after its bounce, and never stops a stick', () => {
    const { rig, read } = assisted(actions, { debounce: 200 });
    hold(rig, rig, 'KeyD', 20, 20);
    rig.press('KeyD');
    rig.advance(200);
    read();
    expect(read().move.x).toBe(1);
    rig.release('KeyD');
    const pad = rig.connectGamepad();
    for (const y of [-1, 0, -1]) pad.move('Pad.RightStick', 0, y);
    expect(read().move.y).toBe(-1);
  });

  it('keeps the bounce of the press that opened a capture from being bound', () => {
    const { rig, of, startCapture, getState } = assisted(actions, { debounce: 200 });
    rig.press('Enter');
    startCapture(of('jump'));
    rig.release('Enter');
    rig.tap('Enter');
    expect(getState().capture.status).toBe('listening');
  });

  it("is each player's own, also on a shared keyboard", () => {
    const map = mapOf(
      { fire: button(['Space', 'Pad.South']) },
      { players: [{}, { fire: 'KeyL' }] },
    );
    const rig = createRig();
    const logs = [0, 1].map((player) => activate(rig, map, { player }).log);
    const pads = [0, 1].map(() => rig.connectGamepad());
    for (const pad of pads) hold(rig, pad, 'Pad.Start', 20, 100);
    createRemapper(rig.manager, { maps: [map], player: 1 }).setSettings({ debounce: 500 });
    for (const [device, control] of [
      [pads[0], 'Pad.South'],
      [pads[1], 'Pad.South'],
      [rig, 'Space'],
      [rig, 'KeyL'],
    ])
      for (let press = 0; press < 2; press++) hold(rig, device, control, 20, 100);
    expect(logs.map((log) => log.length / 2)).toEqual([4, 2]);
  });
});

describe('pressPoint', () => {
  it.each([
    ['Pad.RightTrigger', 0.3, 0.45, 0.25],
    ['Pad.LeftTrigger', 0.1, 0.1, 0.05],
    ['Pad.LeftStickRight', 0.3, 0.3, 0.25],
    ['Pad.RightStickUp', 0.9, 0.9, 0.85],
  ])('presses %s from %d', (control, pressPoint, enough, tooLittle) => {
    const { rig, log } = assisted({ fire: button(control) }, { pressPoint });
    const pad = rig.connectGamepad();
    pad.move(control, tooLittle);
    expect(log).toEqual([]);
    for (const value of [enough, pressPoint * 0.8]) pad.move(control, value);
    expect(log).toEqual(['press fire']);
    pad.move(control, pressPoint * 0.7);
    expect(log).toEqual(['press fire', 'release fire']);
  });

  it("stays outside a worn stick's dead zone, and presses nothing by being lowered", () => {
    const { rig, log, setSettings } = assisted(
      { fire: button(['Pad.LeftStickRight', 'Pad.RightTrigger']) },
      { leftStickDeadZone: 0.3 },
    );
    const pad = rig.connectGamepad();
    pad.move('Pad.RightTrigger', 0.3);
    setSettings({ pressPoint: 0.1 });
    rig.advance(50);
    pad.move('Pad.LeftStickRight', 0.3);
    expect(log).toEqual([]);
  });
});

describe('more time', () => {
  it.each([
    [4, {}, 400],
    [4, { other: button('KeyT', { tap: true }) }, 400],
    [4, { other: button('KeyR', { tap: true }) }, 1600],
    [4, { other: button('KeyR', { unless: 'slow' }) }, 1600],
    [0.5, {}, 200],
  ])('at %d lengthens a hold only beside a tap of its control (%#)', (timeScale, more, ms) => {
    const { rig, fired } = assisted(
      { slow: button('KeyR', { hold: true }), ...more },
      { timeScale },
    );
    rig.press('KeyR');
    rig.advance(ms - 10);
    expect(fired()).toEqual([]);
    rig.advance(20);
    expect(fired()).toEqual(['slow']);
  });

  it('follows a tap that the player moves onto the control', () => {
    const game = assisted(
      { slow: button('KeyR', { hold: true }), quick: button('KeyT', { tap: true }) },
      { timeScale: 4 },
    );
    game.bind(game.of('quick'), 'KeyR');
    game.resolveConflict('keep-both');
    hold(game.rig, game.rig, 'KeyR', 900);
    expect(game.fired()).toEqual(['quick']);
  });

  it.each([
    [4, 32],
    [0.5, 8],
  ])('at %d gives a capture %d seconds', (timeScale, seconds) => {
    const { of, startCapture, getState } = assisted({ fire: button('Space') }, { timeScale });
    startCapture(of('fire'));
    expect(getState().capture.secondsLeft).toBe(seconds);
  });

  it.each([
    [4, 'Pad.West', 3000, 'Pad.West'],
    [4, 'Pad.East', 3000, 'Pad.South'],
    [0.5, 'Pad.West', 2000, 'Pad.West'],
    [0.5, 'Pad.East', 700, 'Pad.South'],
  ])('at %d takes %s, held for %d ms in a capture, for a tap', (timeScale, control, ms, bound) => {
    const game = assisted({ fire: button('Pad.South') }, { timeScale });
    const pad = game.rig.connectGamepad();
    game.startCapture(game.of('fire', 'gamepad'));
    hold(game.rig, pad, control, ms);
    expect([game.getState().capture, game.bindingsOf('fire', 'gamepad')[0]]).toEqual([
      undefined,
      bound,
    ]);
  });
});

describe('a capture with Sticky Keys', () => {
  const type = (code, flags) => {
    const down = keyDown(code, flags);
    keyUp(
      code,
      /Shift|Alt/.test(code)
        ? { ...flags, [code === 'AltLeft' ? 'altKey' : 'shiftKey']: false }
        : flags,
    );
    return down;
  };
  function latchShift(more = {}) {
    const game = assisted({ save: button('KeyP'), down: button('KeyS'), ...more });
    game.startCapture(game.of('save'));
    type('ShiftLeft', { shiftKey: true });
    game.rig.advance(3000);
    return game;
  }

  it('gets the whole chord, as one step to undo, and fires nothing', () => {
    const { bindingsOf, undo, log } = latchShift();
    type('AltLeft', { shiftKey: true, altKey: true });
    const { defaultPrevented } = type('KeyS', { shiftKey: true, altKey: true });
    expect([bindingsOf('save')[0], defaultPrevented, log]).toEqual(['Alt+Shift+KeyS', true, []]);
    undo();
    expect(bindingsOf('save')[0]).toBe('KeyP');
  });

  it('gets past a conflict of the modifier alone', () => {
    const { bindingsOf, getState } = latchShift({ run: button('ShiftLeft') });
    type('KeyS', { shiftKey: true });
    expect([bindingsOf('save')[0], bindingsOf('run')[0], getState().conflict]).toEqual([
      'Shift+KeyS',
      'ShiftLeft',
      undefined,
    ]);
  });

  it.each([
    ['a plain key', () => type('KeyS', {})],
    [
      'a chord that is really held',
      () => (keyDown('ShiftLeft', { shiftKey: true }), type('KeyS', { shiftKey: true })),
    ],
    ['a long wait', (rig) => (rig.advance(6000), type('KeyS', { shiftKey: true }))],
  ])('keeps the lone modifier after %s', (_, next) => {
    const { rig, bindingsOf } = latchShift();
    next(rig);
    expect(bindingsOf('save')[0]).toBe('ShiftLeft');
  });
});

it("takes the second switch's control for a conflict only while the player scans", () => {
  const { bind, getState, setSettings } = remapping({ maps: [menuActions] });
  bind(slot('back', 'gamepad', 0, menuActions.id), 'Pad.North');
  expect([getState().conflict, getState().notices]).toEqual([undefined, []]);
  setSettings({ scanning: 'switch' });
  expect(getState().notices).toMatchObject([{ other: { action: 'nextControl' } }]);
});

it('opens a version 1 profile with assists, and exports it as it was', () => {
  const text = readFileSync('test/fixtures/profile-v1-assists.json', 'utf8');
  const map = defineActionMap('flight', { reload: button('KeyR', { hold: true }) });
  const { rig, log, getState, exportProfile } = remapping({
    maps: [map],
    storage: memoryStorage(text),
  });
  for (let bounce = 0; bounce < 3; bounce++) hold(rig, rig, 'KeyR', 20, 20);
  expect([log, getState().notices]).toEqual([['press reload', 'release reload'], []]);
  expect(getState().settings).toMatchObject({
    debounce: 250,
    pressPoint: 0.3,
    menuRepeat: 0,
    scanning: 'timer',
    scanInterval: 2000,
    timeScale: 3,
  });
  expect(JSON.parse(exportProfile())).toEqual(JSON.parse(text));
});
