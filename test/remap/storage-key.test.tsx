import { act, render, screen } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import {
  CalibrationWizard,
  InputProvider,
  RemapPanel,
  TouchLayoutEditor,
  defineSetting,
  useRemap,
  useSetting,
} from 'react-game-input';
import { createInputManager, createRemapper } from 'react-game-input/core';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createRig } from '../core/helpers.js';
import { KEY, fileOf, flight, memoryStorage, remapping, savedIn, settle, slot } from './helpers.js';

const music = defineSetting('music', { default: true });
const entry = (action, replaces, binding) => ({ ...slot(action), replaces, binding });

const onRender = vi.fn();
const remap = () => onRender.mock.lastCall[0];
const Options = () => (onRender(useRemap({ maps: [flight] })), null);
const Music = () => (useSetting(music), null);
const game = (props, ui = <Options />) => <InputProvider {...props}>{ui}</InputProvider>;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  localStorage.clear();
});

describe('a game that names no storage key', () => {
  it('neither reads nor writes Web Storage, and its panel says that changes are not saved', () => {
    const touched = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name));
    render(game({}, [<Options key="hook" />, <RemapPanel key="panel" maps={[flight]} />]));
    act(() => void remap().bind(slot('bomb'), 'KeyF'));
    expect(remap().outcome.type).toBe('bound');
    expect(screen.getByRole('alert')).toHaveTextContent('will be lost when you leave');
    for (const spy of touched) expect(spy).not.toHaveBeenCalled();
  });

  it.each([
    ['the panel', <RemapPanel key="" maps={[flight]} />],
    ['useRemap', <Options key="" />],
    ['useSetting', <Music key="" />],
    ['the wizard', <CalibrationWizard key="" />],
    ['the touch editor', <TouchLayoutEditor key="" />],
  ])('is told the line to add, on a development server, by %s', (_, part) => {
    vi.stubEnv('NODE_ENV', 'development');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(part)).toThrow(
      expect.objectContaining({
        code: 'no-storage-key',
        message: expect.stringContaining('<InputProvider storageKey='),
      }),
    );
  });

  it.each([
    ['a null key', () => game({ storageKey: null })],
    ['a storage of its own', () => game({ storage: memoryStorage() })],
    ['a rig', () => game({ manager: createRig().manager }, game({}))],
  ])('is told nothing with %s', (_, make) => {
    vi.stubEnv('NODE_ENV', 'development');
    render(make());
    act(() => void remap().bind(slot('bomb'), 'KeyF'));
    expect([remap().notices, localStorage.length]).toEqual([[], 0]);
  });

  it('opens its players’ profiles whole once it names the old default', () => {
    const stored = readFileSync('test/fixtures/profile-v1.json', 'utf8');
    localStorage.setItem(KEY, stored);
    render(game({ storageKey: 'react-game-input' }));
    expect(JSON.parse(remap().exportProfile()).players[0]).toEqual(JSON.parse(stored).players[0]);
  });
});

it('a localStorage that is null is reported as blocked', () => {
  vi.stubGlobal('localStorage', null);
  render(game({ storageKey: 'game' }));
  act(() => void remap().bind(slot('bomb'), 'KeyF'));
  expect(remap()).toMatchObject({ unsaved: true, notices: [{ type: 'storage-blocked' }] });
});

describe('a server that answers with an error in place of the profiles', () => {
  const saved = fileOf({ bindings: [entry('fire', 'Space', 'KeyG')], settings: [] });
  const HTML = '<!doctype html><title>502 Bad Gateway</title>';

  /** `isDown` is asked for each read of the main key, which it counts from 1. */
  async function rebindWith(page, isDown) {
    const memory = memoryStorage(saved);
    let reads = 0;
    const getItem = async (key) => (key === KEY && isDown(++reads) ? page : memory.getItem(key));
    const game = remapping({ storage: { ...memory, getItem } });
    await settle();
    game.bind(slot('bomb'), 'KeyF');
    await settle();
    return { ...game, stored: () => savedIn(memory).bindings.map(({ binding }) => binding) };
  }

  it.each(
    [HTML, '{"error":"busy"}', saved.slice(0, 60)].flatMap((page) =>
      [1, 2].map((read) => [read, page]),
    ),
  )('loses no rebind when read %i gives %s', async (bad, page) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { stored, getState } = await rebindWith(page, (read) => read === bad);
    expect(stored()).toEqual(['KeyG', 'KeyF']);
    expect(getState()).toMatchObject({ unsaved: false, notices: [] });
  });

  it.each([1, 2])('says so while that lasts from read %i, and saves afterwards', async (from) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    let isOver = false;
    const game = await rebindWith(HTML, (read) => read >= from && !isOver);
    expect(game.getState()).toMatchObject({
      unsaved: true,
      notices: [{ type: 'storage-blocked' }],
    });
    isOver = true;
    game.setSettings({ rumble: 0 });
    await settle();
    expect([game.stored(), [...game.storage.items.keys()]]).toEqual([['KeyG', 'KeyF'], [KEY]]);
  });
});

describe('another tab that writes localStorage in the same instant', () => {
  function race(theirs) {
    const manager = createInputManager({ storageKey: 'game' });
    onTestFinished(manager.start());
    createRemapper(manager, { maps: [flight] }).bind(slot('bomb'), 'KeyF');
    localStorage.setItem('game', fileOf({ bindings: theirs, settings: [] }));
    dispatchEvent(new StorageEvent('storage', { key: 'game' }));
    return JSON.parse(localStorage.getItem('game')).players[0].bindings.map((it) => it.binding);
  }

  it('keeps its change, and so does this tab', () => {
    expect(race([entry('fire', 'Space', 'KeyG')])).toEqual(['KeyG', 'KeyF']);
  });

  it('wins a slot that both changed', () => {
    expect(race([entry('bomb', 'KeyB', 'KeyH')])).toEqual(['KeyH']);
  });

  it('can still reset what this tab has just changed', () => {
    expect(race([])).toEqual([]);
  });
});
