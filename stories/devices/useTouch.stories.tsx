import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { GesturesDemo } from './GesturesDemo.js';
import source from './GesturesDemo.tsx?raw';

const meta = {
  title: 'Touch/useTouch',
  component: GesturesDemo,
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#gestures', gameInput: { pad: [] } },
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
