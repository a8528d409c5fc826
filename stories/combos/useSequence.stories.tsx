import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { CheatCodeDemo } from './CheatCodeDemo.js';
import source from './CheatCodeDemo.tsx?raw';

/** These steps are a map's actions, so the code works on every device. `onProgress` lights the keys. */
const meta = {
  title: 'Combos/useSequence',
  component: CheatCodeDemo,
  tags: ['autodocs'],
  parameters: { manual: 'combos.md#sequences' },
} satisfies Meta;

export default meta;

export const ThirtyLives: StoryObj = {
  parameters: withSource(source),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('[ArrowUp][ArrowUp][ArrowUp][ArrowDown][ArrowDown]');
    await eventually(() => canvas.getByText('4 of 10 steps'));
    await userEvent.keyboard('[ArrowLeft][ArrowRight][ArrowLeft][ArrowRight]ba');
    await eventually(() => canvas.getByText('30 lives'));
    await userEvent.keyboard('reset');
    await eventually(() => canvas.getByText('3 lives'));
  }),
};
