import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { TalkDemo } from './TalkDemo.js';
import source from './TalkDemo.tsx?raw';

const meta = {
  title: 'Interface by pad/useMenuBindings',
  component: TalkDemo,
  tags: ['autodocs'],
  parameters: { manual: 'menus.md' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 400),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Talk' }));
    await eventually(() => expect(canvas.getByRole('button', { name: 'A room' })).toHaveFocus());
    await expect(canvas.getByRole('button', { name: 'Wave' })).toHaveAttribute('data-off');
    await userEvent.keyboard('[KeyS][KeyE]');
    await eventually(() => expect(canvas.getByRole('log')).toHaveTextContent('Wolves'));
  }),
};
