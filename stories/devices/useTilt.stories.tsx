import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, expectReadout, whenTested, withSource } from '../support/story.js';
import { TiltDemo } from './TiltDemo.js';
import source from './TiltDemo.tsx?raw';

const meta = {
  title: 'Devices/useTilt',
  component: TiltDemo,
  tags: ['autodocs'],
  parameters: { manual: 'devices.md#tilt' },
} satisfies Meta;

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
