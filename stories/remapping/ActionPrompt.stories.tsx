import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { flight } from './maps.js';
import { PromptDemo } from './PromptDemo.js';
import source from './PromptDemo.tsx?raw';

/** The controls set the props of the large prompt. */
const meta = {
  title: 'Remapping/ActionPrompt',
  component: PromptDemo,
  tags: ['autodocs'],
  parameters: { manual: 'remapping.md#prompts', gameInput: { pad: 'playstation', folded: false } },
  args: { action: 'fire', device: undefined, family: undefined, unbound: 'Unbound' },
  argTypes: {
    action: { options: Object.keys(flight.actions), control: 'select' },
    device: { options: ['keyboard', 'gamepad', 'touch'], control: 'inline-radio' },
  },
} satisfies Meta;

export default meta;

export const Prompts: StoryObj = {
  parameters: withSource(source, 780),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'PlayStation' }));
    await expect(canvas.getByRole('img', { name: 'Triangle' })).toBeVisible();
  }),
};
