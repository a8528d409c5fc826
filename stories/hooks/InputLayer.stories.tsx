import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { LayerDemo } from './LayerDemo.js';
import source from './LayerDemo.tsx?raw';

/** The control sets `modal` on the layer of the talk. */
const meta = {
  title: 'Hooks/InputLayer',
  component: LayerDemo,
  tags: ['autodocs'],
  parameters: { manual: 'contexts.md#layers' },
  args: { modal: false },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 480),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('[Escape]');
    await eventually(() => canvas.getByText(/Paused/));
    await userEvent.keyboard('[Space][Escape]');
    await eventually(() => expect(canvas.queryByText(/Paused/)).toBeNull());
    await userEvent.keyboard('[Space][KeyT]');
    await expectReadout('The gardener says', 'Fine weather for planting.');
    await userEvent.keyboard('[Space]');
    await expectReadout('The gardener says', 'You can walk while I talk.');
    await expect(readout('Flowers')).toBe('1');
  }),
};
