import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
import { Pausable } from '../examples/GameMenu.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'Interface by pad/GameMenu',
  tags: ['autodocs'],
  parameters: { manual: 'menus.md#one-menu', gameInput: { folded: false } },
  args: { wrap: true },
} satisfies Meta;

export default meta;

export const Example: StoryObj = {
  ...exampleStory(
    Pausable,
    'A pause menu',
    'Move with the arrows or the d-pad. Escape or East resumes.',
  ),
  play: whenTested(async (context) => {
    await getStoryPad(context).tap('Pad.East');
    await eventually(() => expect(context.canvas.getByText('Pause')).toBeVisible());
  }),
};
