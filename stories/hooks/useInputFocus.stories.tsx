import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { FocusDemo } from './FocusDemo.js';
import source from './FocusDemo.tsx?raw';

const meta = {
  title: 'Hooks/useInputFocus',
  component: FocusDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md#a-game-inside-a-page' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 540),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByText('Click to play'));
    await eventually(() => expect(canvas.queryByText('Click to play')).toBeNull());
    await userEvent.click(canvas.getByRole('textbox'));
    await eventually(() => expect(canvas.getByText('Click to play')).toBeVisible());
  }),
};
