import { fireEvent, screen } from '@testing-library/react';
import { RemapPanel, axis, defineActionMap } from 'react-game-input';
import { expect, it } from 'vitest';
import { renderGame } from '../react/helpers.js';
import { memoryStorage, savedIn } from './helpers.js';

const click = (text) => fireEvent.click(screen.getByText(text, { selector: 'button' }));

function calibrate(layout, { binding = 'Pad.LeftStickX', rest = 0 } = {}) {
  const storage = memoryStorage();
  const maps = [defineActionMap('car', { steer: axis(binding) })];
  const { rig } = renderGame(<RemapPanel maps={maps} />, { storage });
  const pad = rig.connectGamepad({ id: 'Wheel', mapping: '', buttons: 2, axes: [rest, 0] });
  click('Gamepad');
  click('Calibrate');
  click(layout);
  rig.advance(20);
  const turn = (values, pause = 500) => {
    for (const value of values) {
      pad.move('Pad.Axis0', value);
      rig.advance(pause);
    }
    click('Finish');
  };
  return { turn, saved: () => (click('Save'), savedIn(storage).settings[0].value.axes[0]) };
}

it.each([
  ['a wheel', 'Wheel and pedals', 0, [-1, -0.5, 0], 500],
  ['a wheel, however long', 'Wheel and pedals', 0, [-1, -0.5, 0], 5000],
  ['a wheel that overshoots', 'Wheel and pedals', 0, [-1, 0.4, 0], 500],
  ['a pedal', 'Only the axes', 1, [-1, 0, 1], 800],
])('takes no pause on the way back for the rest of %s', (_, layout, rest, values, pause) => {
  const { turn, saved } = calibrate(layout, { rest });
  turn(values, pause);
  expect(saved().find(Boolean).from).toBeCloseTo(rest, 1);
});

it('says in the panel that the pad is calibrated once it is saved', () => {
  const { turn, saved } = calibrate('Wheel and pedals');
  turn([-1, 0]);
  saved();
  expect(screen.queryByText(/no standard layout/)).toBeNull();
  expect(screen.getByText('Your controller is calibrated.')).toBeInTheDocument();
});

it.each([
  ['Pad.LeftStickX', true],
  ['Pad.Axis1', true],
  ['Pad.Axis0', false],
])('with a game on %s, warns that it will not use axis 0: %s', (binding, warns) => {
  calibrate('Only the axes', { binding }).turn([1, 0]);
  expect(!!screen.queryByText(/will not use these axes/)).toBe(warns);
});
