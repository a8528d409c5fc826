import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { TouchLayoutDemo } from './TouchLayoutDemo.js';
import source from './TouchLayoutDemo.tsx?raw';

/** Players move, resize and fade the on-screen controls. The layout is saved in their profile. */
const meta = {
  title: 'Devices/TouchLayoutEditor',
  component: TouchLayoutDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Editor: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async ({ canvas, userEvent }) => {
    const stick = canvas.getByRole('button', { name: 'Move' });
    await userEvent.click(await canvas.findByRole('button', { name: 'Mirror' }));
    await expect(stick).toHaveAttribute('data-corner', 'bottom-right');
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
    await expect(stick).toHaveAttribute('data-corner', 'bottom-left');
  }),
};
