import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, isTested, whenTested } from '../support/story.js';
import { Invaders as Game } from './Invaders.js';

const meta = {
  title: 'Showcase/Invaders',
  component: Game,
  parameters: { options: { showPanel: false }, gameInput: { saves: !isTested } },
} satisfies Meta;

export default meta;

export const Invaders: StoryObj = {
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Your name'), 'Vega{Enter}');
    await eventually(() => expect(canvas.getByText('1 nova')).toBeVisible());
    await userEvent.keyboard('[ShiftLeft>][Space][/ShiftLeft]');
    await eventually(() => expect(canvas.getByText('0 nova')).toBeVisible());
    await userEvent.keyboard('[Escape]');
    await eventually(() => expect(canvas.getByText('Paused')).toBeVisible());
  }),
};
