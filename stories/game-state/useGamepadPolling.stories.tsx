import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { Drum } from '../examples/useGamepadPolling.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'State around the game/useGamepadPolling',
  tags: ['autodocs'],
  parameters: { manual: 'game-state.md#polling-between-frames', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    Drum,
    'useGamepadPolling',
    'Tap a pad’s bottom button as briefly as you can. A tap that falls between two frames counts too, at any frame rate.',
  ),
  play: whenTested(async (context) => {
    const pad = getStoryPad(context);
    await pad.tap('Pad.South');
    await pad.tap('Pad.South');
    await eventually(() => context.canvas.getByText(/^2 hits/));
  }),
};
