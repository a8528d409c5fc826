import {
  WASD,
  axis,
  button,
  createInputManager,
  defineDevice,
  parseControl,
  vector,
} from 'react-game-input/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate, createRig, stub } from './helpers.js';

describe.each([[Infinity], [-Infinity], [NaN]])('a value of %s is rest', (value) => {
  it.each(['standard', ''])('from a pad whose mapping is "%s"', (mapping) => {
    const buttons = [{ value, pressed: false }];
    const pad = {
      id: 'Odd',
      index: 0,
      connected: true,
      mapping,
      buttons,
      axes: Array(6).fill(value),
    };
    stub(navigator, 'getGamepads', () => [pad]);
    const manager = createInputManager({ storageKey: null });
    const { read, log } = activate(
      { manager },
      {
        move: vector(['Pad.LeftStick', 'Pad.DPad']),
        raw: axis(['Pad.Axis0', 'Pad.Axis5']),
        fire: button('Pad.Button0'),
      },
    );
    onTestFinished(manager.start());
    expect(manager.gamepads).toHaveLength(1);
    expect([log, read().move.x, read().raw.value]).toEqual([[], 0, 0]);
  });

  it("from a game's own device", () => {
    const rig = createRig();
    rig.manager.addDevice(defineDevice({ name: 'Oar', controls: { Pull: 'axis' }, start() {} }));
    const { log } = activate(rig, { row: axis('Oar.Pull'), walk: vector(WASD) });
    rig.move('Oar.Pull', value);
    rig.move('KeyW', value);
    expect(log).toEqual([]);
  });
});

describe("a game's own device", () => {
  it.each([
    ['Pan', 'Flip'],
    ['Pan', 'Start'],
    ['DPad', 'South'],
    ['House', 'Left'],
    ['Moose', 'Move'],
  ])('can be named %s, with a control %s', (name, control) => {
    const rig = createRig();
    rig.manager.addDevice(defineDevice({ name, controls: { [control]: 'button' }, start() {} }));
    const { log } = activate(rig, { use: button(`${name}.${control}`) });
    rig.tap(`${name}.${control}`);
    expect(log).toEqual(['press use', 'release use']);
  });

  it('leaves a slip in the name of a built-in device an error', () => {
    expect(() => parseControl('Mose.Left')).toThrow('Did you mean "Mouse.Left"');
    expect(() => parseControl('Pda.South')).toThrow('Did you mean "Pad.South"');
  });

  it.each([
    [
      'throws',
      () => {
        throw new Error('Stuck');
      },
    ],
    ['rejects', () => Promise.reject(new Error('Stuck'))],
  ])('polls no more, and is reported once, when its stop %s', async (_, stop) => {
    const [onError, tick] = [vi.fn(), vi.fn()];
    const rig = createRig({ onError });
    let context;
    const start = (given) => ((context = given), stop);
    const remove = rig.manager.addDevice(defineDevice({ name: 'Lamp', controls: {}, start }));
    context.poll(tick);
    remove();
    rig.advance(100);
    await Promise.resolve();
    expect([tick.mock.calls.length, rig.needsFrame, onError.mock.calls.length]).toEqual([
      0,
      false,
      1,
    ]);
  });
});
