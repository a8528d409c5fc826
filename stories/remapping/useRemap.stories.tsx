import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { OwnScreenDemo } from './OwnScreenDemo.js';
import source from './OwnScreenDemo.tsx?raw';

const meta = {
  title: 'Remapping/useRemap',
  component: OwnScreenDemo,
  tags: ['autodocs'],
  parameters: { manual: 'remapping.md#your-own-markup' },
} satisfies Meta;

export default meta;

export const OwnScreen: StoryObj = {
  parameters: withSource(source, 300),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Jump Space' }));
    await userEvent.keyboard('c');
    await userEvent.click(canvas.getByRole('button', { name: 'swap' }));
    await expect(canvas.getByRole('button', { name: 'Crouch Space' })).toBeVisible();
  }),
};
