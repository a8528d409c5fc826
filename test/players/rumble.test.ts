import { createInputManager, createLobby, defineDevice, rumble } from 'react-game-input/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createRig, stub } from '../core/helpers.js';
import { rigWithProfiles, withSettings } from './helpers.js';

function withPad(options?, rig = createRig()) {
  const pad = rig.connectGamepad(options);
  pad.tap('Pad.South');
  const play = (pattern?, more?) => rumble(rig.manager, pattern, more);
  /** The strong motor's level at the middle of each coming 100 ms. */
  const sample = (count) =>
    Array.from({ length: count }, () => {
      rig.advance(50);
      const level = pad.isRumbling ? pad.rumbles.at(-1).strong : 0;
      rig.advance(50);
      return level;
    });
  return { rig, pad, play, sample };
}

describe('rumble', () => {
  it('turns both motors by default, and otherwise only those named', async () => {
    const { rig, pad, play } = withPad();
    const status = play();
    rig.advance(250);
    expect(await status).toBe('complete');
    void play({ weak: 7, duration: 80 });
    expect(pad.rumbles).toEqual([
      { duration: 200, strong: 1, weak: 1 },
      { duration: 80, strong: 0, weak: 1 },
    ]);
  });

  it.each([
    [true, { duration: 200, strong: 0, weak: 0, leftTrigger: 0, rightTrigger: 0.5 }],
    ['dual', { duration: 200, strong: 0, weak: 0.5 }],
  ])('turns a trigger motor, or the weak one in its place (%s)', (motors, effect) => {
    const { pad, play } = withPad({ rumble: motors });
    void play({ rightTrigger: 0.5 });
    expect(pad.rumbles).toEqual([effect]);
  });

  it('plays a pattern in turn, pauses included', () => {
    const { play, sample } = withPad();
    void play([
      { duration: 100, strong: 1 },
      { duration: 200, strong: 0 },
      { duration: 100, strong: 0.5 },
      { duration: 100, strong: 0.25 },
    ]);
    expect(sample(6)).toEqual([1, 0, 0, 0.5, 0.25, 0]);
  });

  it("lasts beyond the browser's 5 s with no gap", () => {
    const { play, sample } = withPad();
    void play({ duration: 12_000, strong: 0.5 });
    expect(sample(121)).toEqual([...Array(120).fill(0.5), 0]);
  });

  it('adds up effects that overlap, and goes back to the one that is left', async () => {
    const { play, sample } = withPad();
    const statuses = [play({ duration: 500, strong: 0.25 })];
    expect(sample(1)).toEqual([0.25]);
    statuses.push(play({ duration: 200, strong: 0.5 }), play({ duration: 100, strong: 0.5 }));
    expect(sample(5)).toEqual([1, 0.75, 0.25, 0.25, 0]);
    expect(await Promise.all(statuses)).toEqual(['complete', 'complete', 'complete']);
  });

  it("reaches a player's pads, one pad, or else the pad used last", () => {
    const { rig, pad, play } = withPad();
    const [second, third] = [rig.connectGamepad(), rig.connectGamepad()];
    second.tap('Pad.South');
    createLobby(rig.manager).assign(rig.manager.gamepads[2], 0);
    const counts = () => [pad, second, third].map(({ rumbles }) => rumbles.length);
    void play();
    expect(counts()).toEqual([0, 1, 0]);
    void play({}, { player: 0 });
    expect(counts()).toEqual([1, 1, 1]);
    void play({}, { pad: rig.manager.gamepads[2] });
    expect(counts()).toEqual([1, 1, 2]);
  });

  it.each([
    ['a blur', ({ rig }) => rig.blur()],
    ['its signal', ({ controller }) => controller.abort()],
    ['a change of seats', ({ rig }) => createLobby(rig.manager).swap(0, 1)],
    ['unplugging', ({ pad }) => pad.disconnect()],
    ['the manager stopping', ({ rig }) => rig.dispose()],
  ])('is stopped by %s', async (_, stop) => {
    const { rig, pad, play } = withPad();
    const controller = new AbortController();
    const status = play({ duration: Infinity }, { player: 0, signal: controller.signal });
    rig.advance(9000);
    expect(pad.isRumbling).toBe(true);
    stop({ rig, pad, controller });
    expect(pad.isRumbling).toBe(false);
    expect(await status).toBe('stopped');
  });

  it('does not start while the window is away', async () => {
    const { rig, pad, play } = withPad();
    rig.blur();
    expect(await play()).toBe('stopped');
    expect(pad.rumbles).toEqual([]);
  });

  it('gives a status with no actuator, and for a player with no pad', async () => {
    const { play } = withPad({ rumble: false });
    expect([await play(), await play({}, { player: 3 })]).toEqual(['unsupported', 'unsupported']);
  });

  it.each([
    ['unsupported', () => Promise.resolve('not-supported')],
    ['unsupported', () => Promise.reject(new DOMException('', 'NotSupportedError'))],
    ['stopped', () => Promise.reject(new DOMException('', 'InvalidStateError'))],
  ])('gives "%s" when the browser refuses (%#)', async (status, answer) => {
    const refuse = vi.fn(answer);
    const vibrationActuator = { playEffect: refuse, reset: async () => 'complete' };
    const native = { id: 'Pad', index: 0, buttons: [], axes: [], vibrationActuator };
    stub(navigator, 'getGamepads', () => [native]);
    const manager = createInputManager();
    onTestFinished(manager.start());
    expect(await rumble(manager, undefined, { pad: manager.gamepads[0] })).toBe(status);
    expect(refuse).toHaveBeenCalled();
  });

  it("is scaled by the player's profile", () => {
    const rig = rigWithProfiles(withSettings({ rumble: 0.5 }), withSettings({ rumble: 0 }));
    const [first, second] = [withPad({}, rig), withPad({}, rig)];
    for (const player of [0, 1]) void first.play({ strong: 0.5 }, { player });
    expect(first.pad.rumbles).toEqual([{ duration: 200, strong: 0.25, weak: 0 }]);
    expect(second.pad.rumbles).toEqual([]);
  });

  it('vibrates the phone of a player who touches, and no other', async () => {
    const vibrate = vi.fn(() => true);
    stub(navigator, 'vibrate', vibrate);
    const rig = createRig();
    rig.manager.addDevice(defineDevice({ name: 'Touch', controls: { A: 'button' }, start() {} }));
    rig.tap('KeyW');
    expect(await rumble(rig.manager)).toBe('unsupported');
    rig.tap('Touch.A');
    void rumble(rig.manager, { duration: 300 }, { player: 0 });
    rig.blur();
    expect(vibrate.mock.calls).toEqual([[300], [0]]);
  });

  it('throws for a misspelt motor', () => {
    expect(() => withPad().play({ strng: 1 })).toThrow(/Did you mean "strong"/);
  });
});
