import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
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
  play: whenTested(async (context) => {
    const { canvas, userEvent } = context;
    await eventually(() => expect(canvas.queryByText('Click to play')).toBeNull());
    await expectShot(() => userEvent.keyboard('[Space]'));
    await expectShot(() => userEvent.click(canvas.getByRole('img')));
    await expectShot(() => getStoryPad(context).press('Pad.RightTrigger'));
  }),
};
