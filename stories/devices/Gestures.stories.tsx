import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { GesturesDemo } from './GesturesDemo.js';
import source from './GesturesDemo.tsx?raw';

/**
 * `useTouch` adds taps, swipes, drags and pinches as controls, and gives every finger's position.
 * Only the manager's target loses its native scrolling.
 */
const meta = {
  title: 'Devices/Gestures',
  component: GesturesDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const StarChart: StoryObj = {
  parameters: withSource(source, 860),
  play: whenTested(async ({ canvas, userEvent }) => {
    const target = canvas.getByRole('img');
    await userEvent.pointer([
      { keys: '[TouchA>]', target, coords: { clientX: 200, clientY: 200 } },
      { pointerName: 'TouchA', coords: { clientX: 320, clientY: 210 } },
      { keys: '[/TouchA]' },
    ]);
    await eventually(() => canvas.getByText('Touch.SwipeRight'));
  }),
};
