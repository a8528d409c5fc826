import { renderHook } from '@testing-library/react';
import { createElement } from 'react';
import { InputProvider, menuActions, useActionPrompt } from 'react-game-input';
import { button, createRemapper, defineActionMap, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, mapOf } from '../core/helpers.js';
import { remapping, slot } from './helpers.js';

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

  it('a prompt shows the binding of whoever played last', () => {
    const { rig, pads, second } = twoPlayers();
    second.bind(jump('gamepad'), 'Pad.North');
    const { result } = renderHook(() => useActionPrompt(party, 'jump', { family: 'xbox' }), {
      wrapper: (props) => createElement(InputProvider, { manager: rig.manager, ...props }),
    });
    const shown = pads.map((pad) => (pad.tap('Pad.Select'), rig.advance(100), result.current));
    expect(shown).toEqual(['A', 'Y']);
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

it("follows the second player's own time and confirm button in maps that everyone shares", () => {
  const rig = createRig();
  const map = mapOf({
    once: button('Pad.West', { unless: 'twice' }),
    twice: button('Pad.West', { tapCount: 2 }),
  });
  const [game, menu] = [map, menuActions].map((one) => activate(rig, one).log);
  const pads = [0, 1].map(() => rig.connectGamepad());
  for (const pad of pads) {
    pad.tap('Pad.Select');
    rig.advance(100);
  }
  createRemapper(rig.manager, { maps: [map], player: 1 }).setSettings({
    timeScale: 2,
    swapConfirm: true,
  });
  const heard = pads.map((pad) => {
    for (const wait of [450, 1000]) {
      pad.tap('Pad.West');
      rig.advance(wait);
    }
    pad.tap('Pad.East');
    return [...game.splice(0), ...menu.splice(0)].filter((line) => line.startsWith('press'));
  });
  expect(heard).toEqual([
    ['press once', 'press once', 'press back'],
    ['press twice', 'press confirm'],
  ]);
});
