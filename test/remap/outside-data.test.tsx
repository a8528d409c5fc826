import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { RemapPanel } from 'react-game-input';
import { button, createRemapper, defineActionMap, touchDevice } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { KEY, fileOf, flight, memoryStorage, remapping, savedIn, slot } from './helpers.js';

const entry = (action, binding, device = 'keyboard') => ({
  ...slot(action, device),
  replaces: null,
  binding,
});
const calibration = (device, axes = [0]) => ({
  name: 'calibration',
  device,
  value: { version: 1, mapping: '', buttons: [], axes },
});

describe.each(['before', 'after'])('with a device that is added %s the map', (order) => {
  it.each([
    ['a control that it lacks', entry('fire', 'Touch.Tapp', 'touch')],
    ['a control of the wrong shape', entry('move', 'Touch.Tap', 'touch')],
    ['a chord with such a control', entry('fire', 'Touch.Tapp+KeyZ')],
    ['such a direction', entry('roll', { negative: 'KeyZ', positive: 'Touch.Nope' })],
    ['an endless name', entry('fire', `${'x'.repeat(5000)}.Y`, 'x'.repeat(5000))],
    ['a scale that overflows', entry('look', { control: 'Mouse.Move', scale: 1e308 })],
  ])('only the saved entry with %s is ignored', (_, bad) => {
    const storage = memoryStorage(fileOf({ bindings: [bad, entry('bomb', 'KeyX')] }));
    const rig = createRig({ storage });
    if (order === 'before') rig.manager.addDevice(touchDevice);
    const { log } = activate(rig, flight);
    if (order === 'after') rig.manager.addDevice(touchDevice);
    rig.press('KeyX');
    rig.press('Space');
    expect(log).toEqual(['press bomb', 'press fire']);
    expect(createRemapper(rig.manager, { maps: [flight] }).getState().notices).toMatchObject([
      { type: 'stored-profile', problem: { place: 'players[0].bindings[0]' } },
    ]);
  });
});

it('refuses to bind a control that an added device lacks, and saves nothing', () => {
  const { rig, bind, storage } = remapping();
  rig.manager.addDevice(touchDevice);
  expect(() => bind(slot('fire', 'touch'), 'Touch.Tapp')).toThrow('Did you mean "Touch.Tap"?');
  expect(storage.items.has(KEY)).toBe(false);
});

describe('2,000 misspelt controls', () => {
  const names = Array.from({ length: 2000 }, (_, i) => `a${i}`);
  const map = defineActionMap(
    'flight',
    Object.fromEntries(names.map((name) => [name, button('KeyA')])),
  );
  const file = fileOf({ bindings: names.map((name, i) => entry(name, `Spcae${i}`)), settings: [] });

  it('are refused as a file', () => {
    const { importProfile } = createRemapper(createRig().manager, { maps: [map] });
    const { ok, problems } = importProfile(file);
    expect([ok, problems.length]).toEqual([false, 10]);
    expect(problems[0].message).toContain('Did you mean "Space"?');
  });

  it('get a suggestion only at first', () => {
    const { importProfile } = createRemapper(createRig().manager, { maps: [map] });
    const { problems } = importProfile(file.replace('Spcae0', 'Space'));
    const suggestions = problems.filter(({ message }) => message.includes('Did you mean'));
    expect([problems.length, suggestions.length]).toEqual([1999, 5]);
  });
});

describe('an import', () => {
  it.each([
    ['"bindngs" but no "bindings"', { bindngs: [entry('fire', 'KeyF')], settings: [] }],
    ['"setings" but no "settings"', { bindings: [], setings: [] }],
    ['"bindings" must be a list', { bindings: 'oops', settings: [] }],
    ['"settings" must be a list', { bindings: [], settings: null }],
    ['it is empty', {}],
    ['Unknown control "Spcae"', { bindings: [entry('fire', 'Spcae')], settings: [] }],
    ['None of its bindings', { bindings: [7], settings: [{ name: 'rumble', value: 0 }] }],
    ['None of its settings', { bindings: [], settings: [{ name: 'rumble', value: 9 }] }],
  ])('is refused with the cause: %s', (cause, player) => {
    const { bind, importProfile, storage } = remapping();
    bind(slot('bomb'), 'KeyX');
    const before = storage.items.get(KEY);
    expect(importProfile(fileOf(player))).toMatchObject({
      ok: false,
      problems: [{ message: expect.stringContaining(cause) }],
    });
    expect(storage.items.get(KEY)).toBe(before);
  });

  it('keeps the calibrations that the file lacks, or has damaged', () => {
    const own = ['Wheel', 'Pedals', 'Stick'].map((device) => calibration(device));
    const { importProfile, storage } = remapping({
      storage: memoryStorage(fileOf({ settings: own })),
    });
    const settings = [calibration('Wheel', [1]), calibration('Stick', 'oops')];
    importProfile(fileOf({ bindings: [], settings }));
    expect(savedIn(storage).settings).toEqual([settings[0], own[1], own[2]]);
  });

  it('of settings alone keeps the bindings', () => {
    const { bind, importProfile, bindingsOf, getState } = remapping();
    bind(slot('bomb'), 'KeyX');
    importProfile(fileOf({ settings: [{ name: 'rumble', value: 0 }] }));
    expect([bindingsOf('bomb')[0], getState().settings.rumble]).toEqual(['KeyX', 0]);
  });

  it.each([
    ['', 'not imported. It is empty or damaged. Choose a file that the controls screen exported.'],
    [fileOf({ bindings: 7 }), 'not imported. It is damaged. Export it again.'],
    [
      fileOf({ bindings: [entry('bomb', 'KeyX'), entry('fire', 'Nope'), 7] }),
      'was imported. A control or setting that the game cannot use was left out.',
    ],
  ])("that goes wrong is explained once, in a player's words (%#)", async (text, words) => {
    renderGame(<RemapPanel maps={[flight]} />);
    await userEvent.click(screen.getByRole('tab', { name: 'Settings' }));
    await userEvent.upload(screen.getByLabelText('Import'), new File([text], 'controls.json'));
    expect(await screen.findByText((line) => line.endsWith(words))).toBeVisible();
  });

  it.each([
    ["another game's export", [{ ...entry('jump', 'KeyJ'), map: 'platformer' }]],
    ['an empty profile', []],
  ])('of %s waits in the panel for consent', async (_, bindings) => {
    const storage = memoryStorage(fileOf({ bindings: [entry('bomb', 'KeyX')] }));
    const { rig } = renderGame(<RemapPanel maps={[flight]} />, { storage });
    await userEvent.click(screen.getByRole('tab', { name: 'Settings' }));
    async function upload() {
      const file = new File([fileOf({ bindings, settings: [] })], 'controls.json');
      await userEvent.upload(screen.getByLabelText('Import'), file);
      await screen.findByRole('alertdialog', { name: 'Import this file?' });
    }
    await upload();
    expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus();
    rig.tap('Escape');
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(savedIn(storage).bindings).toEqual([entry('bomb', 'KeyX')]);
    await upload();
    await userEvent.click(screen.getByRole('button', { name: 'Import anyway' }));
    expect(savedIn(storage).bindings).toEqual(bindings);
  });
});
