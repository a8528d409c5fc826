import { button } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, mapOf, play } from './helpers.js';

describe('two uses of one map agree on a toggle', () => {
  const map = mapOf({
    crouch: button('KeyC', { toggle: true }),
    aim: button('KeyQ', { toggle: true, hold: 100 }),
  });
  const held = (name, ...uses) => uses.map(({ read }) => read()[name].held);

  it.each([
    ['beside the first', () => ({})],
    ['in a layer above it', (rig) => ({ layer: rig.manager.addLayer() })],
    ['with a lower priority', () => ({ priority: -1 })],
  ])('when the second starts %s while it is on', (_, place) => {
    const first = play(map);
    const { rig } = first;
    rig.tap('KeyC');
    const second = activate(rig, map, place(rig));
    const states = [held('crouch', first, second)];
    for (let i = 0; i < 2; i++) states.push((rig.tap('KeyC'), held('crouch', first, second)));
    expect(states).toEqual([
      [true, true],
      [false, false],
      [true, true],
    ]);
    expect(second.log).toEqual(first.log);
  });

  it('when the second starts in the middle of its hold', () => {
    const first = play(map);
    first.rig.press('KeyQ');
    const second = activate(first.rig, map);
    first.rig.advance(100);
    expect(held('aim', first, second)).toEqual([true, true]);
  });

  it('but not with another player', () => {
    const first = play(map, { player: 0 });
    first.rig.tap('KeyC');
    expect(held('crouch', first, activate(first.rig, map, { player: 1 }))).toEqual([true, false]);
  });
});
