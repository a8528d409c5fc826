import { render, screen } from '@testing-library/react';
import axe from 'axe-core';
import {
  CalibrationWizard,
  InputProvider,
  RemapPanel,
  axis,
  defineActionMap,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { expect, test } from 'vitest';
import { createRig } from '../../core/helpers.js';
import { keyboard, mouse } from '../../support/driver.js';

function renderWithWheel(page) {
  const rig = createRig();
  const wheel = rig.connectGamepad({ id: 'Wheel', mapping: '', axes: [0] });
  return { rig, wheel, ...render(<InputProvider manager={rig.manager}>{page}</InputProvider>) };
}

const expectFocus = (text) =>
  expect.poll(() => document.activeElement.textContent).toMatch(new RegExp(`^${text}`));

test('a keyboard works the whole wizard, and axe finds nothing on any page', async () => {
  const { rig, wheel, container } = renderWithWheel(<CalibrationWizard />);
  const expectAccessible = async () => expect((await axe.run(container)).violations).toEqual([]);
  await expectFocus('Wheel and pedals');
  await expectAccessible();
  await keyboard.tap('Enter');
  await expectFocus('Skip');
  rig.advance(20);
  for (const value of [-1, 0]) {
    wheel.move('Pad.Axis0', value);
    rig.advance(500);
    await expectAccessible();
  }
  for (let i = 0; i < 12; i++) await keyboard.tap('Enter');
  await expectFocus('Save');
  await expectAccessible();
  await keyboard.tap('Enter');
  await expectFocus('Wheel and pedals');
  expect(screen.getByRole('listitem').textContent).toContain('Calibrated');
  await expectAccessible();
});

test('the remapping panel opens it', async () => {
  renderWithWheel(
    <RemapPanel maps={[defineActionMap('car', { steer: axis('Pad.LeftStickX') })]} />,
  );
  await mouse.click(screen.getByRole('tab', { name: 'Gamepad' }));
  await mouse.click(await screen.findByRole('button', { name: 'Calibrate' }));
  await expectFocus('Wheel and pedals');
  await keyboard.tap('Escape');
  await expectFocus('Calibrate$');
});
