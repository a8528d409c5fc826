import { describe, expect, it } from 'vitest';
import { fileOf, memoryStorage, remapping, savedIn, slot } from './helpers.js';

const bound = (map, action, binding) => ({
  ...slot(action, 'keyboard', 0, map),
  replaces: null,
  binding,
});
const layout = (action, x) => ({
  name: 'touchLayout',
  map: 'flight',
  action,
  device: 'landscape/button',
  value: { x },
});
const outside = {
  bindings: [bound('garage', 'paint', 'KeyO')],
  settings: [
    { name: 'toggle', map: 'garage', action: 'paint', value: true },
    { name: 'game.music', value: false },
    { name: 'fromALaterRelease', value: 3 },
  ],
};
const own = {
  bindings: [bound('flight', 'bomb', 'KeyF'), ...outside.bindings],
  settings: [
    { name: 'rumble', value: 0 },
    { name: 'turbo', map: 'flight', action: 'fire', value: true },
    layout('fire', 10),
    ...outside.settings,
  ],
};
const playing = () => remapping({ storage: memoryStorage(fileOf(own)) });

describe('an import', () => {
  it('replaces the choices for the screen’s maps, and keeps all else that the file lacks', () => {
    const { importProfile, storage } = playing();
    const fire = bound('flight', 'fire', 'KeyG');
    importProfile(fileOf({ bindings: [fire], settings: [] }));
    expect(savedIn(storage)).toEqual({
      bindings: [fire, ...outside.bindings],
      settings: [layout('fire', 10), ...outside.settings],
    });
  });

  it('takes the game settings and layouts that the file has, and overwrites no other map', () => {
    const { importProfile, storage } = playing();
    const settings = [layout('fire', 99), { name: 'game.music', value: true }];
    const [paint, wash] = [bound('garage', 'paint', 'KeyZ'), bound('garage', 'wash', 'KeyX')];
    importProfile(fileOf({ bindings: [paint, wash], settings }));
    expect(savedIn(storage)).toEqual({
      bindings: [wash, ...outside.bindings],
      settings: [...settings, outside.settings[0], outside.settings[2]],
    });
  });

  it.each(['flight', 'boat'])('refuses another game’s actions in a map named %s', (map) => {
    const { importProfile, storage } = playing();
    const result = importProfile(fileOf({ bindings: [bound(map, 'row', 'KeyG')], settings: [] }));
    expect(result).toMatchObject({ ok: false, problems: [{ code: 'foreign' }] });
    expect(savedIn(storage)).toEqual(own);
  });
});

it('Reset all keeps to the screen’s maps and the player’s settings', () => {
  const { resetAll, storage } = playing();
  resetAll();
  expect(savedIn(storage)).toEqual(outside);
});
