// The stories that promise to remember a choice, as a visitor gets them.
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { withGameInput } from 'react-game-input/storybook';
import { afterEach, expect, it, vi } from 'vitest';
import wizardMeta, { Wizard } from '../../stories/devices/CalibrationWizard.stories.js';
import settingMeta, { Live } from '../../stories/game-state/useSetting.stories.js';

vi.mock('../../stories/support/story.js', () => ({
  isTested: false,
  whenTested: () => undefined,
  withSource: () => ({}),
}));

function visit(meta, story) {
  cleanup();
  const Story = story.render ?? meta.component;
  const gameInput = { ...meta.parameters.gameInput, ...story.parameters.gameInput };
  render(withGameInput(() => <Story {...meta.args} />, { id: 'story', parameters: { gameInput } }));
}

const click = async (name) => fireEvent.click(await screen.findByRole('button', { name }));
const slide = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const saved = () => vi.waitFor(() => expect(localStorage.length).toBeGreaterThan(0));

afterEach(() => {
  cleanup();
  localStorage.clear();
  vi.restoreAllMocks();
});

it('the story of useSetting has the volume of the last visit', async () => {
  vi.spyOn(window, 'focus').mockImplementation(() => {});
  visit(settingMeta, Live);
  slide(/^Volume/, 35);
  await saved();
  visit(settingMeta, Live);
  expect(await screen.findByText('Volume: 35%')).toBeVisible();
});

it("the wizard's story knows the wheel of the last visit", async () => {
  vi.spyOn(window, 'focus').mockImplementation(() => {});
  Navigator.prototype.getGamepads = () => [];
  visit(wizardMeta, Wizard);
  await click(/^Simulated/);
  await click(/^Wheel and pedals/);
  for (let left = 3; left; left--) await new Promise(requestAnimationFrame);
  slide('Wheel', 0.8);
  await screen.findByText(/let it go/, {}, { timeout: 10_000 });
  slide('Wheel', 0);
  await screen.findByText('Steer right', {}, { timeout: 10_000 });
  await click(/Finish/);
  await click(/Save/);
  await saved();

  visit(wizardMeta, Wizard);
  await click('Close');
  await click(/^Simulated/);
  for (let left = 3; left; left--) await new Promise(requestAnimationFrame);
  slide('Wheel', 0.8);
  await expect
    .poll(() => screen.getByLabelText('Steering').textContent, { timeout: 10_000 })
    .toBe('-1.00');
});
