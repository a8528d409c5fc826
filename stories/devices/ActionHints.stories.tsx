import type { Meta, StoryObj } from '@storybook/react-vite';
import { ActionHints } from 'react-game-input';
import { expect } from 'storybook/test';
import { whenTested } from '../support/story.js';
import { GeneratedDemo } from './GeneratedDemo.js';
import { SAMPLE_MAPS } from './sample-maps.js';

const meta = {
  title: 'Remapping/ActionHints',
  tags: ['autodocs'],
  parameters: { manual: 'remapping.md#prompts', gameInput: { folded: false } },
  args: { device: undefined, family: undefined },
  argTypes: { device: { options: ['keyboard', 'gamepad'], control: 'inline-radio' } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: { docs: { story: { height: 700 } } },
  render: (args) => (
    <GeneratedDemo
      title="ActionHints"
      intro="Press a key or a button of the pad, and the bar follows."
      map={SAMPLE_MAPS.twinStick}
    >
      <ActionHints maps={[SAMPLE_MAPS.twinStick]} {...args} />
    </GeneratedDemo>
  ),
  play: whenTested(async ({ canvas }) => {
    await expect(await canvas.findByRole('img', { name: 'Space' })).toBeVisible();
  }),
};
