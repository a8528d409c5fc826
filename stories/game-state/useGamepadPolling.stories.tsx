import type { Meta, StoryObj } from '@storybook/react-vite';
import { tapSouth } from '../pad-interface/tap-south.js';
import { Drum } from '../examples/useGamepadPolling.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'State around the game/useGamepadPolling',
  tags: ['autodocs'],
  parameters: { manual: 'game-state.md#polling-between-frames' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    Drum,
    'useGamepadPolling',
    'Tap a pad’s bottom button as briefly as you can. A tap that falls between two frames counts too.',
  ),
  play: whenTested(async ({ canvas }) => {
    await tapSouth(2);
    await eventually(() => canvas.getByText(/^2 hits/));
  }),
};
