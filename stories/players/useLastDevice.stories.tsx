import type { Meta, StoryObj } from '@storybook/react-vite';
import { DeviceInUse } from '../examples/useLastDevice.js';
import { exampleStory } from '../support/example-story.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'Players/useLastDevice',
  tags: ['autodocs'],
  parameters: { manual: 'players.md#the-device-used-last', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  ...exampleStory(
    DeviceInUse,
    'useLastDevice',
    'Press a key, click, touch the screen or use a pad.',
  ),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('a');
    await eventually(() => canvas.getByText('Playing by keyboard'));
  }),
};
