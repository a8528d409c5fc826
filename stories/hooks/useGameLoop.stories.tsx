import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, frames, whenTested, withSource } from '../support/story.js';
import { GameLoopDemo } from './GameLoopDemo.js';
import source from './GameLoopDemo.tsx?raw';

/**
 * Calls `step({ dt, time, tick })` on every frame, or at a fixed `hz` with bounded catch-up and
 * an `onFrame({ alpha })` for drawing. `dt` is in seconds. Inside a fixed step, a reader reads up
 * to the end of that step’s slice of time. A loop that resumes from a pause drops the input
 * gathered meanwhile.
 */
const meta = {
  title: 'Hooks/useGameLoop',
  component: GameLoopDemo,
  tags: ['autodocs'],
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
