import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { LayerDemo } from './LayerDemo.js';
import source from './LayerDemo.tsx?raw';

/**
 * Puts the maps and chords inside it above those outside. A plain layer hides only the controls
 * that it binds; a `modal` one hides everything but `global` maps. What was held below is
 * canceled, and the press that opened a layer never reaches it.
 */
const meta = {
  title: 'Hooks/InputLayer',
  component: LayerDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 620),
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
