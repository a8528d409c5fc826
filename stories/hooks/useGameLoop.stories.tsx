import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, frames, whenTested, withSource } from '../support/story.js';
import { GameLoopDemo } from './GameLoopDemo.js';
import source from './GameLoopDemo.tsx?raw';

const meta = {
  title: 'Hooks/useGameLoop',
  component: GameLoopDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md#loops' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 580),
  play: whenTested(async ({ userEvent }) => {
    await frames();
    await userEvent.keyboard('[Space][Space][Space]');
    await expectReadout('Presses seen at 60 Hz', '3');
    await expectReadout('Presses seen at 2 Hz', '3');
  }),
};
