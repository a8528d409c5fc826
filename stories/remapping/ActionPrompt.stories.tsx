import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { PromptDemo } from './PromptDemo.js';
import source from './PromptDemo.tsx?raw';

/**
 * An action's current binding as keycaps or glyphs. It follows rebinding, the device used last,
 * the pad's family and the keyboard layout. `useActionPrompt` gives the same as text.
 */
const meta = {
  title: 'Remapping/ActionPrompt',
  component: PromptDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Prompts: StoryObj = {
  parameters: withSource(source, 520),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'PlayStation' }));
    await expect(canvas.getByRole('img', { name: 'Triangle' })).toBeVisible();
  }),
};
