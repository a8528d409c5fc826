import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Game } from '../examples/useGameShell.js';
import { exampleStory } from '../support/example-story.js';
import { whenTested } from '../support/story.js';

const meta = {
  title: 'Shell/useGameShell',
  tags: ['autodocs'],
  parameters: { manual: 'shell.md#pausing' },
} satisfies Meta;

export default meta;

export const Example: StoryObj = {
  ...exampleStory(Game, 'A timer of your own', 'The clock stops while the game is paused.'),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText(/^Pause at/));
    await expect(await canvas.findByText('Paused')).toBeVisible();
  }),
};
