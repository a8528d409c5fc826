import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { EmbeddedDemo } from './EmbeddedDemo.js';
import source from './EmbeddedDemo.tsx?raw';

/** With the window as their `target`, both games hear every key. */
const meta = {
  title: 'Hooks/InputProvider',
  component: EmbeddedDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md#a-game-inside-a-page' },
  args: { target: 'its stage' },
  argTypes: { target: { options: ['its stage', 'the window'], control: 'inline-radio' } },
} satisfies Meta;

export default meta;

export const TwoGames: StoryObj = {
  name: 'Two games in one page',
  parameters: withSource(source, 950),
  play: whenTested(async ({ canvas, userEvent }) => {
    const [north, south] = canvas.getAllByRole('img');
    await userEvent.keyboard('[Space]');
    await userEvent.click(north!);
    await userEvent.keyboard('[Space]');
    await userEvent.click(south!);
    await userEvent.keyboard('[Space][Space]');
    await expectReadout('South garden', '2');
    await expect(readout('North garden')).toBe('1');
  }),
};
