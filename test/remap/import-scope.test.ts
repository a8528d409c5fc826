import { button, createRemapper, defineActionMap, vector } from 'react-game-input/core';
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

describe('in a map that is active for no particular player', () => {
  const party = defineActionMap('party', {
    jump: button(['Space', 'Pad.South']),
    move: vector('Pad.LeftStick'),
  });
  const jump = (device) => slot('jump', device, 0, 'party');

  function twoPlayers() {
    const game = remapping({ maps: [party] });
    const pads = [0, 1].map(() => game.rig.connectGamepad());
    for (const pad of pads) {
      pad.tap('Pad.Select');
      game.rig.advance(100);
    }
    const jumps = (press) => {
      press();
      game.rig.advance(100);
      return game.log.splice(0).includes('press jump');
    };
    const second = createRemapper(game.rig.manager, { maps: [party], player: 1 });
    const jumpsBy = (control) => pads.map((pad) => jumps(() => pad.tap(control)));
    return { ...game, pads, second, jumps, jumpsBy };
  }

  it('the second player’s rebinding works on their pad alone', () => {
    const { second, jumpsBy } = twoPlayers();
    second.bind(jump('gamepad'), 'Pad.North');
    expect(jumpsBy('Pad.North')).toEqual([false, true]);
    expect(jumpsBy('Pad.South')).toEqual([true, false]);
  });

  it('the first player’s rebinding works on every pad whose player has none', () => {
    const { bind, second, jumpsBy } = twoPlayers();
    bind(jump('gamepad'), 'Pad.West');
    expect(jumpsBy('Pad.West')).toEqual([true, true]);
    second.clear(jump('gamepad'));
    expect(jumpsBy('Pad.West')).toEqual([true, false]);
  });

  it('the second player’s key works beside the first player’s', () => {
    const { rig, second, jumps } = twoPlayers();
    second.bind(jump('keyboard'), 'KeyK');
    expect(['KeyK', 'Space'].map((key) => jumps(() => rig.tap(key)))).toEqual([true, true]);
  });

  it('the second player’s settings hold for their pad alone', () => {
    const { rig, pads, second, input } = twoPlayers();
    second.setActionSettings(
      { map: 'party', action: 'move', device: 'gamepad' },
      { invertX: true },
    );
    second.setActionSettings(jump('gamepad'), { toggle: true });
    const states = pads.map((pad) => {
      pad.move('Pad.LeftStick', 1, 0);
      pad.tap('Pad.South');
      rig.advance(100);
      const { move, jump } = input.read();
      const state = [move.x, jump.held];
      pad.move('Pad.LeftStick', 0, 0);
      return state;
    });
    expect(states).toEqual([
      [1, false],
      [-1, true],
    ]);
  });
});
