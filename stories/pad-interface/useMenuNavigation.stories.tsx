import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { MenuDemo } from './MenuDemo.js';
import source from './MenuDemo.tsx?raw';

const meta = {
  title: 'Interface by pad/useMenuNavigation',
  component: MenuDemo,
  tags: ['autodocs'],
  parameters: { manual: 'menus.md', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async ({ canvas, userEvent }) => {
    await eventually(() => expect(canvas.getByRole('tab', { name: 'Levels' })).toHaveFocus());
    await userEvent.keyboard('[ArrowDown][ArrowDown][ArrowRight][Enter]');
    await eventually(() => expect(canvas.getByRole('log')).toHaveTextContent(/^Level 6$/));

    const openTab = (name: string) => userEvent.click(canvas.getByRole('tab', { name }));
    await openTab('Settings');
    canvas.getByRole('slider').focus();
    await userEvent.keyboard('[ArrowRight][ArrowDown][ArrowDown][Enter]');
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'Medium');
    await openTab('Levels');
    await openTab('Settings');
    await expect(canvas.getByRole('slider')).toHaveValue('60');
    await expect(canvas.getByRole('combobox')).toHaveValue('Medium');
    await expect(canvas.getByRole('checkbox')).toBeChecked();
  }),
};
