import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { RumbleDemo } from './RumbleDemo.js';
import source from './RumbleDemo.tsx?raw';

const meta = {
  title: 'Players/useRumble',
  component: RumbleDemo,
  tags: ['autodocs'],
  parameters: { manual: 'rumble.md' },
} satisfies Meta;

export default meta;

export const Bench: StoryObj = {
  parameters: withSource(source, 740),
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
