import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested } from '../support/story.js';
import { Ship as Game } from './Ship.js';

const meta = { title: 'Welcome', component: Game } satisfies Meta;

export default meta;

/** Does `fire`, and waits for the shots to go up. */
async function expectShot(fire: () => unknown) {
  const before = Number(readout('Shots'));
  await fire();
  await eventually(() => expect(Number(readout('Shots'))).toBeGreaterThan(before));
}

export const Ship: StoryObj = {
  name: 'With and without the shell',
  play: whenTested(async (context) => {
    const { canvas, userEvent } = context;
    await expectShot(() => userEvent.keyboard('[Space]'));
    await expectShot(() => userEvent.click(canvas.getByLabelText('A ship among asteroids')));
    await expectShot(() => getStoryPad(context).press('Pad.RightTrigger'));
    await userEvent.keyboard('[Escape]');
    await userEvent.click(await canvas.findByText('Resume'));
    await userEvent.click(canvas.getByText('Take the shell off'));
    await expectShot(() => userEvent.click(canvas.getByLabelText('A ship among asteroids')));
    await userEvent.keyboard('[Escape]');
    await expect(canvas.queryByText('Paused')).toBeNull();
  }),
};
