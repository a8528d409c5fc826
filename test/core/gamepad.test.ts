import { axis, button, createInputManager, defineDevice, vector } from 'react-game-input/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate, mapOf, play, stub } from './helpers.js';

describe('a pad', () => {
  it('works as the only one, at index 2', () => {
    const { rig, log } = play({ jump: button('Pad.South') });
    rig.connectGamepad({ index: 2 }).tap('Pad.South');
    expect(log).toEqual(['press jump', 'release jump']);
  });

  it('is canceled and centred when unplugged with the stick tilted', () => {
    const { rig, read } = play({ move: vector('Pad.LeftStick') });
    const pad = rig.connectGamepad();
    pad.move('Pad.LeftStick', 1, 0);
    read();
    pad.disconnect();
    expect(read().move).toMatchObject({ x: 0, canceled: true, released: false });
  });

  it('asks for frames only while it is connected', () => {
    const { rig } = play({ jump: button('Pad.South') });
    expect(rig.needsFrame).toBe(false);
    const pad = rig.connectGamepad();
    expect(rig.needsFrame).toBe(true);
    pad.disconnect();
    expect(rig.needsFrame).toBe(false);
  });

  it('is silent while the window is away, and then resumes its stick only', () => {
    const { rig, log } = play({ jump: button('Pad.South'), move: vector('Pad.LeftStick') });
    const pad = rig.connectGamepad();
    rig.blur();
    pad.press('Pad.South+Pad.LeftStickUp');
    expect(log).toEqual([]);
    rig.focus();
    expect(log).toEqual(['press move']);
  });

  it('answers to raw numbers, standard or not', () => {
    const { rig, read } = play({
      first: button('Pad.Button0'),
      share: button('Pad.Button17'),
      pitch: axis('Pad.Axis1'),
    });
    const pad = rig.connectGamepad({ buttons: 18 });
    pad.press('Pad.South+Pad.Button17+Pad.LeftStickUp');
    expect(read()).toMatchObject({
      first: { held: true },
      share: { held: true },
      pitch: { value: -1 },
    });
  });

  it.each([-1, 0])('does not press a trigger axis that rests at %i', (rest) => {
    const { rig, log } = play({ brake: button('Pad.Axis2') });
    const pad = rig.connectGamepad({ mapping: '', axes: [0, 0, rest] });
    expect(log).toEqual([]);
    pad.move('Pad.Axis2', 1);
    expect(log).toEqual(['press brake']);
  });

  it.each([1.2857, 3.2857])('reads a hat that idles at %f as centred', (idle) => {
    const { rig, read } = play({ hat: vector('Pad.DPad'), raw: axis('Pad.Axis9') });
    const pad = rig.connectGamepad({ mapping: '', axes: [...Array(9).fill(0), idle] });
    expect(read()).toMatchObject({ hat: { x: 0, y: 0 }, raw: { value: 0 } });
    const signs = [0, 1, 2, 3, 4, 5, 6, 7].map((position) => {
      pad.move('Pad.Axis9', (2 * position) / 7 - 1);
      const { x, y } = read().hat;
      return [Math.sign(x), Math.sign(y)];
    });
    expect(signs).toEqual([
      [0, -1],
      [1, -1],
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 1],
      [-1, 0],
      [-1, -1],
    ]);
  });
});

describe("the browser's pads", () => {
  const nativePad = (changes = {}) => ({
    id: 'Pad',
    index: 0,
    connected: true,
    mapping: 'standard',
    timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: [{ pressed: false, value: 0 }],
    ...changes,
  });

  function startWith(getGamepads) {
    vi.useFakeTimers({ toFake: ['performance', 'requestAnimationFrame', 'cancelAnimationFrame'] });
    stub(navigator, 'getGamepads', getGamepads);
    const manager = createInputManager({ storageKey: null });
    const stop = manager.start();
    onTestFinished(() => (stop(), void vi.useRealTimers()));
    return {
      manager,
      ...activate({ manager }, { jump: button('Pad.South'), move: vector('Pad.LeftStick') }),
    };
  }

  it.each(['snapshots', 'live objects'])(
    'give the same edges as %s, with no connect event',
    (style) => {
      let pad = nativePad();
      const { log } = startWith(() => [pad, null]);
      for (const value of [1, 1, 0]) {
        if (style === 'snapshots') pad = nativePad();
        Object.assign(pad.buttons[0], { pressed: value === 1, value });
        vi.advanceTimersToNextFrame();
      }
      expect(log).toEqual(['press jump', 'release jump']);
    },
  );

  it('keep a held button when their mapping changes', () => {
    const pad = nativePad({ mapping: '', buttons: [{ pressed: true, value: 1 }] });
    const { manager } = startWith(() => [pad]);
    pad.mapping = 'standard';
    vi.advanceTimersToNextFrame();
    expect(manager.gamepads[0].isHeld('Pad.South')).toBe(true);
  });

  it('are polled by a read only if the last poll is over 4 ms old', () => {
    const pad = nativePad();
    const getGamepads = vi.fn(() => [pad]);
    const { read } = startWith(getGamepads);
    getGamepads.mockClear();
    pad.buttons[0].value = 1;
    vi.advanceTimersByTime(4);
    expect(read().jump.held).toBe(false);
    vi.advanceTimersByTime(1);
    expect([read().jump.held, read().jump.held]).toEqual([true, true]);
    expect(getGamepads).toHaveBeenCalledOnce();
  });

  it('are placed in time by their own stamp, before input that arrived earlier', () => {
    const pad = nativePad();
    const { input, manager } = startWith(() => [pad]);
    let emit;
    manager.addDevice(
      defineDevice({
        name: 'Pedal',
        controls: { Down: 'button' },
        start: (context) => void (emit = context.emit),
      }),
    );
    const both = manager.activate(
      mapOf({ jump: button('Pad.South'), brake: button('Pedal.Down') }),
    );
    const start = (input.read(), input.time);
    vi.advanceTimersByTime(12);
    emit('Down');
    pad.buttons[0].value = 1;
    pad.timestamp = start + 3;
    expect(both.readUntil(start + 6)).toMatchObject({
      jump: { pressed: true },
      brake: { pressed: false },
    });
    expect(both.readUntil(start + 12).brake.pressed).toBe(true);
  });

  it('may report nonsense', () => {
    const { read } = startWith(() => [
      undefined,
      nativePad({ axes: [NaN, 7], buttons: [null, { value: NaN }] }),
      nativePad({ axes: undefined, buttons: undefined }),
    ]);
    expect(read()).toMatchObject({ jump: { value: 0 }, move: { x: 0, y: 1 } });
  });

  it('may be forbidden by a permissions policy', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { read } = startWith(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    vi.advanceTimersByTime(100);
    expect(read().jump.held).toBe(false);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('allow="gamepad"'));
    warn.mockRestore();
  });
});
