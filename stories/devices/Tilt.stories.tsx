import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, expectReadout, whenTested, withSource } from '../support/story.js';
import { TiltDemo } from './TiltDemo.js';
import source from './TiltDemo.tsx?raw';

/**
 * `useTilt` adds `Tilt.Lean`, which points where a marble on the screen would roll, whichever way up
 * the screen is. Its status says whether to ask for permission or to offer other controls.
 */
const meta = { title: 'Devices/Tilt', component: TiltDemo, tags: ['autodocs'] } satisfies Meta;

export default meta;

const hold = (beta: number, gamma: number) =>
  window.dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta, gamma }));

export const Marble: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async ({ canvas, userEvent }) => {
    hold(30, 0);
    await eventually(() => canvas.getByText('Tilt is on'));
    hold(40, 0);
    await expectReadout('Lean', '0.0, 0.4');
    await userEvent.click(canvas.getByRole('button', { name: 'Make this level' }));
    await expectReadout('Lean', '0.0, 0.0');
  }),
};
