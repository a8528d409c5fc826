import type { Meta, StoryObj } from '@storybook/react-vite';
import { Game } from '../examples/useAutoPause.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'State around the game/useAutoPause',
  tags: ['autodocs'],
  parameters: { manual: 'game-state.md#pausing-by-itself' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    Game,
    'useAutoPause',
    'Click here, and then outside the demo, or switch to another tab.',
  ),
  play: whenTested(async ({ canvas }) => {
    await eventually(() => canvas.getByText('Playing'));
    window.dispatchEvent(new FocusEvent('blur'));
    await eventually(() => canvas.getByText(/^Paused by blur/));
  }),
};
