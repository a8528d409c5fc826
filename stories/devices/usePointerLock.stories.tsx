import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { MouseLookDemo } from './MouseLookDemo.js';
import source from './MouseLookDemo.tsx?raw';

const meta = {
  title: 'Devices/usePointerLock',
  component: MouseLookDemo,
  tags: ['autodocs'],
  parameters: { manual: 'pointer-lock.md' },
} satisfies Meta;

export default meta;

export const Balloons: StoryObj = {
  parameters: withSource(source, 660),
  play: whenTested(async ({ canvas, userEvent }) => {
    await expectReadout('Status', 'unlocked');
    await userEvent.click(canvas.getByText('Click to look around'));
    // A simulated click locks only while the page is still activated by a real one.
    await eventually(() => expect(readout('Status')).toMatch(/^(locked|denied)$/));
  }),
};
