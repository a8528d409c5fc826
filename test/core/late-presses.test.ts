import { addSequence, button } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { activate, mapOf, play } from './helpers.js';

describe('a press that waits for a simultaneous chord', () => {
  const actions = {
    grab: button('KeyJ+KeyK', { within: 50 }),
    punch: button('KeyJ'),
    hop: button('KeyX'),
  };

  it.each([[true], [false]])(
    'goes to the game, not to a layer that came after it (modal: %s)',
    (modal) => {
      const { rig, log } = play(actions);
      rig.press('KeyJ');
      rig.advance(10);
      const menu = activate(
        rig,
        { pick: button('KeyJ') },
        { layer: rig.manager.addLayer({ modal }) },
      );
      rig.advance(100);
      rig.release('KeyJ');
      expect([log, menu.log]).toEqual([['press punch', 'cancel punch'], []]);
    },
  );

  it('does not go to a map that was masked when it was made', () => {
    const { rig, log } = play(actions);
    const unmask = rig.manager.mask({ actions: ['punch'] });
    rig.press('KeyJ');
    unmask();
    rig.advance(100);
    expect(log).toEqual([]);
  });

  it.each([[false], [true]])('keeps its place in a sequence (of actions: %s)', (byMap) => {
    const map = mapOf(actions);
    const { rig } = play(map);
    const [first, second] = byMap ? ['punch', 'hop'] : ['KeyJ', 'KeyX'];
    const fired = [];
    addSequence(rig.manager, [first, second], () => fired.push('J X'), byMap ? { map } : {});
    addSequence(rig.manager, [second, first], () => fired.push('X J'), byMap ? { map } : {});
    rig.press('KeyJ');
    rig.advance(30);
    rig.tap('KeyX');
    rig.advance(100);
    expect(fired).toEqual(['J X']);
  });

  it('is a wrong step in a sequence that does not use it', () => {
    const { rig } = play(actions);
    const handler = vi.fn();
    addSequence(rig.manager, ['KeyA', 'KeyB'], handler);
    for (const key of ['KeyA', 'KeyJ', 'KeyB']) rig.tap(key);
    expect(handler).not.toHaveBeenCalled();
  });

  it('keeps its time and its place in a read', () => {
    const { rig, input } = play(actions);
    rig.press('KeyJ');
    rig.advance(30);
    rig.press('KeyX');
    rig.advance(100);
    const seen = [];
    input.read(({ action, time }) => seen.push([action, time]));
    expect(seen).toEqual([
      ['punch', 0],
      ['hop', 30],
    ]);
  });

  it('counts as a tap of a trigger that does not come quite to rest', () => {
    const { rig, log } = play({
      both: button('Pad.LeftTrigger+Pad.RightTrigger', { within: 50 }),
      fire: button('Pad.RightTrigger'),
    });
    const pad = rig.connectGamepad();
    pad.move('Pad.RightTrigger', 1);
    pad.move('Pad.RightTrigger', 0.1);
    expect(log).toEqual(['press fire', 'release fire']);
  });
});
