import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { MenuDemo } from './MenuDemo.js';
import source from './MenuDemo.tsx?raw';

/**
 * Lets the arrows, the d-pad and the left stick move the real focus among the controls inside an
 * element. It steps sliders and selects, switches tabs, scrolls, and obeys layers.
 */
const meta = {
  title: 'Recovery/useMenuNavigation',
  component: MenuDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 700),
  play: whenTested(async ({ canvas, userEvent }) => {
    await eventually(() => expect(canvas.getByRole('tab', { name: 'Levels' })).toHaveFocus());
    await userEvent.keyboard('[ArrowDown][ArrowDown][ArrowRight][Enter]');
    await eventually(() => expect(canvas.getByRole('log')).toHaveTextContent(/^Level 6$/));
  }),
};
