import { axis, button } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { play } from './helpers.js';

describe('an event names the control that acts, not one that a finger rests on', () => {
  function controlsOf(action, script) {
    const controls = [];
    const note = { use: ({ control }) => controls.push(control) };
    const { rig } = play({ use: action }, { onPress: note, onRelease: note, onCancel: note });
    const pad = rig.connectGamepad();
    rig.press('KeyE');
    pad.move('Pad.RightTrigger', 0.1);
    pad.move('Pad.LeftStick', 0.05, 0);
    script(rig);
    return controls;
  }
  const either = ['KeyE', 'Pad.RightTrigger'];

  it.each([
    ['a hold', button(either, { hold: 200 }), 2],
    ['a repeat', button(either, { repeat: true }), 3],
    ['a repeat of a toggle', button(either, { toggle: true, repeat: true }), 3],
    ['a repeat of an axis', axis(['KeyE', 'Pad.LeftStickX'], { repeat: true }), 3],
  ])('for %s, and for its cancel', (_, action, count) => {
    const controls = controlsOf(action, (rig) => (rig.advance(350), rig.blur()));
    expect(controls).toEqual(Array(count).fill('KeyE'));
  });
});
