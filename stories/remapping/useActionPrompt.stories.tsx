import type { Meta, StoryObj } from '@storybook/react-vite';
import { DoorHint } from '../examples/useActionPrompt.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'Remapping/useActionPrompt',
  tags: ['autodocs'],
  parameters: { manual: 'remapping.md#prompts', gameInput: { pad: 'playstation', folded: false } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    DoorHint,
    'useActionPrompt',
    'Press a key, then a button on a pad. The name follows the device.',
  ),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('a');
    await eventually(() => canvas.getByText('Press E to open the door'));
  }),
};
