import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { eventually, whenTested, withSource } from '../support/story.js';
import { MotorScope } from './MotorScope.js';
import { RumbleDemo } from './RumbleDemo.js';
import source from './RumbleDemo.tsx?raw';

const meta = {
  title: 'Players/useRumble',
  component: RumbleDemo,
  tags: ['autodocs'],
  parameters: { manual: 'rumble.md', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const Bench: StoryObj = {
  parameters: withSource(source, 740),
  render: (_args, context) => (
    <RumbleDemo graph={<MotorScope getPad={() => getStoryPad(context)} />} />
  ),
  play: whenTested(async ({ canvas, userEvent }) => {
    const click = (name: string) => userEvent.click(canvas.getByRole('button', { name }));
    await eventually(() => canvas.getByText(/Playing on/));
    await click('Engine, 12 s');
    await click('Hit');
    await eventually(() => canvas.getByText('Hit: complete'));
    await click('Stop');
    await eventually(() => canvas.getByText('Engine, 12 s: stopped'));
  }),
};
