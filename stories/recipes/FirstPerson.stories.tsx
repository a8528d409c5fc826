import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { FirstPersonDemo } from './FirstPersonDemo.js';
import source from './FirstPersonDemo.tsx?raw';

/**
 * Hooks and layers work inside `<Canvas>`. Read in `useFrame`, and wrap the callback in `guard` so
 * that the boundary outside hears what it throws.
 */
const meta = {
  title: 'Recipes/react-three-fiber',
  component: FirstPersonDemo,
  tags: ['autodocs'],
  parameters: { manual: 'engines.md#react-three-fiber' },
} satisfies Meta;

export default meta;

export const FirstPerson: StoryObj = {
  parameters: withSource(source, 680),
  play: whenTested(async ({ canvas, userEvent }) => {
    // The scene mounts a moment after its page.
    await eventually(async () => {
      await userEvent.keyboard(' ');
      await expect(readout('Crystals lit')).toBe('1/7');
    });
    await userEvent.click(canvas.getByText('Throw in a frame'));
    await eventually(() => canvas.getByText('Try again'));
    await userEvent.click(canvas.getByText('Try again'));
    await expectReadout('Crystals lit', '0/7');
  }),
};
