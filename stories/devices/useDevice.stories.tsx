import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { WebcamDemo } from './WebcamDemo.js';
import source from './webcam.ts?raw';

/** The device here is a webcam, whose motion to the left or right is an axis. */
const meta = {
  title: 'Devices/useDevice',
  component: WebcamDemo,
  tags: ['autodocs'],
  parameters: { manual: 'devices.md#your-own-device', gameInput: { pad: [] } },
} satisfies Meta;

export default meta;

export const Webcam: StoryObj = {
  parameters: withSource(source, 560),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Use the camera' }));
    await expectReadout('Moved by', 'webcam');
  }),
};
