import { fireEvent, render, screen } from '@testing-library/react';
import { CalibrationWizard, InputProvider, axis, button, defineActionMap } from 'react-game-input';
import { expect, onTestFinished, test } from 'vitest';
import { frames } from '../support/driver.js';
import { Listener } from '../support/scene.js';
import { plugRealPad } from './real-pad.js';

const STORAGE_KEY = 'calibration-test';
const driving = defineActionMap('driving', {
  steer: axis('Pad.LeftStickX', { deadZone: 0 }),
  gas: axis('Pad.RightTrigger'),
  shift: button('Pad.RightBumper'),
});

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const expectPrompt = (text) =>
  expect.poll(() => screen.getByRole('status').textContent).toContain(text);
const visit = (page) => render(<InputProvider storageKey={STORAGE_KEY}>{page}</InputProvider>);

test('a real unmapped Gamepad is calibrated, and drives on the next visit', async () => {
  onTestFinished(() => localStorage.removeItem(STORAGE_KEY));
  const wizard = visit(<CalibrationWizard />);
  const wheel = await plugRealPad({
    id: '046d-c24f-G29 Wheel',
    standard: false,
    buttons: 8,
    axes: 3,
  });
  wheel.press(0);
  wheel.release(0);
  await expectPrompt('set up as');
  click(/^Wheel/);

  async function answer(step, push, letGo) {
    await expectPrompt(step);
    await frames();
    push();
    await expectPrompt('let it go');
    letGo();
  }
  const sweep = (step, index, full, rest) =>
    answer(
      step,
      () => wheel.moveAxis(index, full),
      () => wheel.moveAxis(index, rest),
    );
  await sweep('Steer left', 0, -0.75, 0);
  await sweep('Steer right', 0, 0.75, 0);
  await sweep('Accelerator', 2, -1, 1);
  await expectPrompt('Brake');
  click('Skip');
  await answer(
    'Shift up',
    () => wheel.press(4),
    () => wheel.release(4),
  );
  await expectPrompt('Shift down');
  click('Finish');
  click('Save');
  wizard.unmount();

  const log = [];
  let input;
  visit(<Listener map={driving} log={log} onReader={(reader) => (input = reader)} />);
  await frames();
  expect(log).toEqual([]);
  wheel.moveAxis(0, 0.375);
  wheel.moveAxis(2, -1);
  wheel.press(4);
  await expect
    .poll(() => input.read())
    .toMatchObject({
      steer: { value: expect.closeTo(0.5) },
      gas: { value: 1 },
      shift: { held: true },
    });
});
