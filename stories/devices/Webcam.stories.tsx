import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { WebcamDemo } from './WebcamDemo.js';
import source from './webcam.ts?raw';

/**
 * `defineDevice` turns anything into controls that bind, rebind and prompt like the built-in ones.
 * This is the whole device: a webcam whose motion, left or right, is an axis.
 */
const meta = {
  title: 'Devices/Your own device',
  component: WebcamDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Webcam: StoryObj = {
  parameters: withSource(source, 560),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Use the camera' }));
    await expectReadout('Moved by', 'webcam');
  }),
};
