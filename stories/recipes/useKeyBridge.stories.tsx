import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { Bridged } from '../examples/useKeyBridge.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'Recipes/useKeyBridge',
  tags: ['autodocs'],
  parameters: {
    manual: 'engines.md#a-game-that-listens-to-keys-itself',
    gameInput: { folded: false },
  },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    Bridged,
    'useKeyBridge',
    'Press W, A, S, D or Space, or use the pad. The game hears only the arrows and Z that it was written for.',
  ),
  play: whenTested(async (context) => {
    await context.userEvent.keyboard('w');
    await eventually(() => context.canvas.getByText('The game heard ArrowUp'));
    await getStoryPad(context).tap('Pad.South');
    await eventually(() => context.canvas.getByText('The game heard KeyZ'));
  }),
};
