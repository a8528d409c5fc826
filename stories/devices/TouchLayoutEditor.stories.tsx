import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { isTested, whenTested, withSource } from '../support/story.js';
import { TouchLayoutDemo } from './TouchLayoutDemo.js';
import source from './TouchLayoutDemo.tsx?raw';

/** Each player has a layout of their own. */
const meta = {
  title: 'Touch/TouchLayoutEditor',
  component: TouchLayoutDemo,
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#the-layout-editor', gameInput: { saves: !isTested } },
  args: { player: 0 },
  argTypes: { player: { control: { type: 'number', min: 0, max: 3 } } },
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
