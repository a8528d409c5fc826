import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { plugSimulatedPad } from '../support/simulated-pad.js';
import { eventually, readout, whenTested } from '../support/story.js';
import { Ship as Game } from './Ship.js';

const meta = { title: 'Start', component: Game } satisfies Meta;

export default meta;

/** Does `fire`, and waits for the shots to go up. */
async function expectShot(fire: () => unknown) {
  const before = Number(readout('Shots'));
  await fire();
  await eventually(() => expect(Number(readout('Shots'))).toBeGreaterThan(before));
}

export const Ship: StoryObj = {
  play: whenTested(async ({ canvas, userEvent }) => {
    await eventually(() => expect(canvas.queryByText('Click to play')).toBeNull());
    await expectShot(() => userEvent.keyboard('[Space]'));
    await expectShot(() => userEvent.click(canvas.getByRole('img')));
    const pad = plugSimulatedPad();
    try {
      await expectShot(() => pad.press('RightTrigger'));
    } finally {
      pad.unplug();
    }
  }),
};
