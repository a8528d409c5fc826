import {
  BindingError,
  WASD,
  axis,
  button,
  defineActionMap,
  defineDevice,
  delta,
  parseControl,
  point,
  vector,
} from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { activate, createRig, play } from './helpers.js';

describe('parseControl', () => {
  it.each([
    ['ctrl + s', 'Control+KeyS'],
    ['w', 'KeyW'],
    ['ESC', 'Escape'],
    ['cmd+1', 'Meta+Digit1'],
    ['?', 'Char.?'],
    ['ctrl++', 'Control+Char.Plus'],
    ['+', 'Char.Plus'],
    ['pad.leftstickup', 'Pad.LeftStickUp'],
    ['PAD.AXIS5negative', 'Pad.Axis5Negative'],
    ['Char.Z', 'Char.z'],
    ['Webcam.Lean', 'Webcam.Lean'],
  ])('reads %s as %s', (text, control) => expect(parseControl(text)).toBe(control));

  it.each([
    ['Spcae', 'Space'],
    ['Shift+KeyBB', 'KeyB'],
    ['Pad.Suoth', 'Pad.South'],
    ['Mosue.Left', 'Mouse.Left'],
  ])('suggests a name for %s', (text, name) =>
    expect(() => parseControl(text)).toThrow(`Did you mean "${name}"?`),
  );

  it.each(['', 'Control+', 'KeyA+KeyA', 'Char.ab', 'constructor', null, 5])('refuses %j', (text) =>
    expect(() => parseControl(text)).toThrow(BindingError),
  );
});

describe('defineActionMap', () => {
  it.each([
    ['unknown-control', button('Spce'), 'Did you mean "Space"?'],
    ['wrong-shape', button('Pad.LeftStick'), 'Use vector()'],
    ['wrong-shape', vector('Space'), '{ up, down, left, right }'],
    ['wrong-shape', button(WASD), 'Use axis() or vector()'],
    ['wrong-shape', axis('Mouse.Move'), 'Use delta()'],
    ['wrong-shape', point('Mouse.Left'), 'Use button()'],
    ['wrong-shape', delta({ ...WASD, up: 'Pad.LeftStick' }), 'one side of a stick'],
    ['invalid-binding', vector({ up: 'KeyW' }), '{ up, down, left, right }'],
    ['invalid-binding', axis({ control: 'KeyW', scale: NaN }), 'scale?: number'],
    ['invalid-binding', 'Space', 'button()'],
    ['invalid-option', button('Space', { hold: -1 }), 'milliseconds above 0'],
    ['invalid-option', button('Space', { hodl: true }), 'Did you mean "hold"?'],
    ['invalid-option', button('Space', { hold: true, tap: true }), 'two actions'],
    ['invalid-option', button('Space', { repeat: { interval: 0 } }), 'at least 1 ms'],
    ['invalid-option', vector(WASD, { deadZone: 1 }), 'from 0 up to 0.95'],
  ])('gives %s with the map, the action and the remedy (%#)', (code, fire, remedy) => {
    expect(() => defineActionMap('flight', { fire })).toThrow(
      expect.objectContaining({
        name: 'BindingError',
        code,
        context: { map: 'flight', action: 'fire' },
        message: expect.stringContaining(remedy),
      }),
    );
  });

  it('returns frozen data, with names in their proper form', () => {
    const map = defineActionMap('flight', { save: button('ctrl+s'), none: button([]) });
    expect(map.actions.save.bindings).toEqual(['Control+KeyS']);
    expect(
      [map, map.actions, map.actions.save, map.actions.save.bindings].every(Object.isFrozen),
    ).toBe(true);
  });
});

describe('activation', () => {
  it('refuses a different map with the id of an active one, and changes nothing', () => {
    const rig = createRig();
    const { log } = activate(rig, defineActionMap('flight', { fire: button('Space') }));
    activate(rig, defineActionMap('flight', { fire: button('Space') }));
    expect(() => activate(rig, defineActionMap('flight', { fire: button('Enter') }))).toThrow(
      /map "flight".*its own id/,
    );
    rig.press('Space');
    expect(log).toEqual(['press fire']);
  });

  it('refuses a consume with no window, and a mask of "pad"', () => {
    const { rig, input } = play({ fire: button('Space') });
    expect(() => input.consume('fire')).toThrow('milliseconds from 0');
    expect(() => rig.manager.mask({ devices: ['pad'] })).toThrow('"gamepad"');
  });

  it('refuses a handler for an action that the map lacks', () => {
    expect(() => play({ fire: button('Space') }, { onPress: { fier() {} } })).toThrow(
      'Did you mean "fire"?',
    );
  });
});

describe('an added device', () => {
  function addWebcam(rig) {
    const webcam = { stop: vi.fn() };
    const start = (context) => (Object.assign(webcam, context), webcam.stop);
    webcam.remove = rig.manager.addDevice(
      defineDevice({ name: 'Webcam', controls: { Lean: 'axis', Wave: 'button' }, start }),
    );
    return webcam;
  }

  it('drives maps that were active before it, and learns whether a control was taken', () => {
    const { rig, read, log } = play({
      lean: axis('Webcam.Lean'),
      dodge: button('Webcam.LeanNegative'),
    });
    const webcam = addWebcam(rig);
    expect([webcam.emit('Lean', 0.4), webcam.emit('Wave')]).toEqual([true, false]);
    expect(read().lean.value).toBe(0.4);
    webcam.emit('Lean', -Infinity);
    webcam.emit('Lean', -3);
    expect(read()).toMatchObject({ lean: { value: -1 }, dodge: { held: true } });
    webcam.remove();
    expect(log.slice(-2)).toEqual(['cancel lean', 'cancel dodge']);
    expect(webcam.stop).toHaveBeenCalledOnce();
  });

  it('is checked against the bindings', () => {
    const rig = createRig();
    addWebcam(rig);
    expect(() => activate(rig, { lean: axis('Webcam.Laen') })).toThrow(
      'Did you mean "Webcam.Lean"?',
    );
    expect(() => activate(rig, { lean: vector('Webcam.Lean') })).toThrow('Use axis()');
  });

  it('is reported once and dropped when it fails, while the others go on', () => {
    const onError = vi.fn();
    const rig = createRig({ onError });
    const webcam = addWebcam(rig);
    const { log } = activate(rig, { wave: button(['Webcam.Wave', 'Space']) });
    webcam.emit('Wave');
    webcam.fail(new Error('Unplugged'));
    webcam.fail(new Error('Again'));
    webcam.emit('Wave');
    rig.press('Space');
    expect(log).toEqual(['press wave', 'cancel wave', 'press wave']);
    expect(onError).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ name: 'DeviceError', code: 'device-failed' }),
    );
  });

  it('is warned of when it is bound but never added', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    play({ lean: axis('Webcam.Lean') });
    await Promise.resolve();
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('no device "Webcam" was added'));
    warn.mockRestore();
  });
});
