import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { MenuDemo } from './MenuDemo.js';
import source from './MenuDemo.tsx?raw';

const meta = {
  title: 'Interface by pad/useMenuNavigation',
  component: MenuDemo,
  tags: ['autodocs'],
  parameters: { manual: 'menus.md' },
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
