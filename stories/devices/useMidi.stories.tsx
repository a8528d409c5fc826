import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { MidiDemo } from './MidiDemo.js';
import source from './MidiDemo.tsx?raw';

const meta = {
  title: 'Devices/useMidi',
  component: MidiDemo,
  tags: ['autodocs'],
  parameters: { manual: 'devices.md#midi', gameInput: { pad: [] } },
} satisfies Meta;

export default meta;

export const Piano: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Simulated instrument' }));
    await eventually(() => canvas.getByText('Simulated keys'));
    await userEvent.click(canvas.getByRole('button', { name: 'E' }));
    await eventually(() => canvas.getByText('Note 64: lit'));
    await eventually(() => canvas.getByText('Note 64: dark'));
  }),
};
