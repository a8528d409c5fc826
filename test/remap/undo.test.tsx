import { fireEvent, screen } from '@testing-library/react';
import { RemapPanel } from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderGame } from '../react/helpers.js';
import {
  fileOf,
  flight,
  memoryStorage,
  remapping,
  savedIn,
  settle,
  slot,
  slowStorage,
} from './helpers.js';

describe('Undo', () => {
  it('takes back a rebind, and not the calibration that followed', () => {
    const storage = memoryStorage();
    const { rig } = renderGame(<RemapPanel maps={[flight]} />, { storage });
    const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
    click(/^Drop bomb, Primary/);
    rig.tap('KeyX');
    expect(savedIn(storage).bindings).toHaveLength(1);
    const wheel = rig.connectGamepad({ id: 'Wheel', mapping: '', buttons: 2, axes: [0] });
    fireEvent.click(screen.getByRole('tab', { name: 'Gamepad' }));
    click('Calibrate');
    click(/^Wheel and pedals/);
    rig.advance(20);
    for (const value of [0.8, 0]) {
      wheel.move('Pad.Axis0', value);
      rig.advance(500);
    }
    click('Finish');
    click('Save');
    rig.tap('Escape');
    click('Undo');
    expect(savedIn(storage)).toMatchObject({ bindings: [], settings: [{ name: 'calibration' }] });
  });

  it("leaves another tab's change, even of the same action", () => {
    const storage = memoryStorage();
    const [a, b] = [remapping({ storage }), remapping({ storage })];
    a.bind(slot('fire'), 'KeyX');
    b.bind(slot('fire', 'keyboard', 1), 'KeyY');
    a.undo();
    expect(a.bindingsOf('fire')).toEqual(['Space', 'KeyY']);
  });

  it('says that nothing changed when the storage shows that it came too late', async () => {
    const storage = slowStorage();
    const [a, b] = [remapping({ storage }), remapping({ storage })];
    a.bind(slot('bomb'), 'KeyX');
    b.bind(slot('bomb'), 'KeyY');
    await storage.answerAll();
    a.undo();
    await storage.answerAll();
    expect([a.getState().outcome, a.bindingsOf('bomb')[0]]).toEqual([{ type: 'canceled' }, 'KeyY']);
  });

  it('passes over commands that changed nothing', () => {
    const { bind, reset, resetAll, undo, getState, bindingsOf } = remapping();
    resetAll();
    expect(getState().canUndo).toBe(false);
    bind(slot('bomb'), 'KeyX');
    bind(slot('bomb'), 'KeyX');
    reset(slot('fire'));
    undo();
    expect([bindingsOf('bomb')[0], getState().canUndo]).toEqual(['KeyB', false]);
  });

  it('takes each flip of a switch as a change', () => {
    const { setActionSettings, undo, actionOf } = remapping();
    for (const toggle of [true, false]) setActionSettings(slot('bomb'), { toggle });
    undo();
    expect(actionOf('bomb').settings.keyboard.toggle).toBe(true);
  });

  it('returns to what was stored, for an edit that was made before it had loaded', async () => {
    const storage = slowStorage(fileOf({ settings: [{ name: 'rumble', value: 0.5 }] }));
    const { setSettings, undo, getState } = remapping({ storage });
    for (const rumble of [0.3, 0.2]) setSettings({ rumble });
    await storage.answerAll();
    undo();
    expect(getState().settings.rumble).toBe(0.5);
  });
});

describe('a long drag of a slider', () => {
  const stored = () => fileOf({ settings: [{ name: 'rumble', value: 0.5 }] });
  const refuse = () => {
    throw new Error('Blocked');
  };

  describe.each([
    ['works', () => memoryStorage(stored()), 0.5],
    ['refuses writes', () => ({ ...memoryStorage(stored()), setItem: refuse }), 0.5],
    ['rejects writes', () => ({ ...memoryStorage(stored()), setItem: async () => refuse() }), 0.5],
    ['never answers', () => slowStorage(stored()), 1],
  ])('with a storage that %s', (_, createStorage, before) => {
    it('is taken back whole by one Undo', async () => {
      const { setSettings, undo, getState } = remapping({ storage: createStorage() });
      for (let step = 1; step <= 20; step++) {
        setSettings({ rumble: step / 100 });
        await settle();
      }
      expect(getState().settings.rumble).toBe(0.2);
      undo();
      expect([getState().settings.rumble, getState().canUndo]).toEqual([before, false]);
    });
  });

  it('is taken back whole when it went on during writes, of which one failed', async () => {
    const storage = slowStorage(stored());
    const { setSettings, undo, getState } = remapping({ storage });
    for (const [step, ending] of ['answer', 'fail', 'answer', 'answer'].entries()) {
      setSettings({ rumble: step / 10 });
      await storage.answerUntil('write');
      setSettings({ rumble: step / 10 + 0.05 });
      storage.calls.shift()[ending]();
    }
    await storage.answerAll();
    expect(savedIn(storage).settings).toEqual([{ name: 'rumble', value: 0.35 }]);
    undo();
    await storage.answerAll();
    expect([savedIn(storage).settings[0].value, getState().canUndo]).toEqual([0.5, false]);
  });

  it.each([
    ['works', memoryStorage],
    ['refuses writes', () => ({ ...memoryStorage(), setItem: refuse })],
    ['never answers', slowStorage],
  ])('compares no more late than early, with a storage that %s', (_, createStorage) => {
    const { setSettings, getState } = remapping({ storage: createStorage() });
    const stringify = vi.spyOn(JSON, 'stringify');
    onTestFinished(() => stringify.mockRestore());
    const calls = Array.from({ length: 100 }, (_step, step) => {
      stringify.mockClear();
      setSettings({ rumble: step / 200 });
      getState();
      return stringify.mock.calls.length;
    });
    expect(calls[99]).toBe(calls[9]);
  });
});
