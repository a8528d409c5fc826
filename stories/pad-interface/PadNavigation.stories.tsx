import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
import { Mine } from '../examples/PadNavigation.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'Interface by pad/PadNavigation',
  tags: ['autodocs'],
  parameters: { manual: 'menus.md#the-whole-page', gameInput: { folded: false } },
  args: { cursor: false },
} satisfies Meta;

export default meta;

export const Example: StoryObj = {
  ...exampleStory(
    Mine,
    'A page by pad',
    'Move with the d-pad, click with South, and close the shop with East.',
  ),
  play: whenTested(async (context) => {
    for (const control of ['Pad.DPadDown', 'Pad.South'] as const)
      await getStoryPad(context).tap(control);
    await eventually(() => expect(context.canvas.getByText('Dig: 1 gold')).toHaveFocus());
  }),
};
