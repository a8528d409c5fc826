import type { Meta, StoryObj } from '@storybook/react-vite';
import { fireEvent } from 'storybook/test';
import { Volume } from '../examples/useSetting.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, isTested, whenTested } from '../support/story.js';

const meta = {
  title: 'State around the game/useSetting',
  tags: ['autodocs'],
  parameters: { manual: 'game-state.md#your-own-settings', gameInput: { saves: !isTested } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    Volume,
    'useSetting',
    'The value is kept in the player’s profile, beside the bindings. It is still there after a reload.',
  ),
  play: whenTested(async ({ canvas }) => {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 35 } });
    await eventually(() => canvas.getByText('Volume: 35%'));
  }),
};
