import type { Meta, StoryObj } from '@storybook/react-vite';
import { ARENA_PAGE_HEIGHT } from '../recovery/Arena.js';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested, withSource } from '../support/story.js';
import { InterruptionDemo } from './InterruptionDemo.js';
import source from './InterruptionDemo.tsx?raw';

const meta = {
  title: 'State around the game/useInterruption',
  component: InterruptionDemo,
  tags: ['autodocs'],
  parameters: { manual: 'game-state.md#pausing-by-itself' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, ARENA_PAGE_HEIGHT),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await eventually(() => expect(readout('Clock')).toMatch(/stopped by webgl-context-lost$/));
  }),
};
