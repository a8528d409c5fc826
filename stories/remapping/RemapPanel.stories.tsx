import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, isTested, whenTested, withSource } from '../support/story.js';
import { arabic } from './arabic.js';
import { PanelDemo } from './PanelDemo.js';
import source from './PanelDemo.tsx?raw';

const meta = {
  title: 'Remapping/RemapPanel',
  component: PanelDemo,
  tags: ['autodocs'],
  parameters: { manual: 'remapping.md', gameInput: { saves: !isTested } },
  args: { strings: { title: 'Controls' }, captureTimeout: 8000 },
} satisfies Meta;

export default meta;

export const Panel: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /^Boost, Primary/ }));
    await userEvent.keyboard('g');
    await userEvent.click(canvas.getByRole('button', { name: 'Done' }));
    await userEvent.keyboard('fg');
    await eventually(() => expect(canvas.getByRole('log').textContent).toBe('Boost'));
  }),
};

export const RightToLeft: StoryObj = {
  args: { dir: 'rtl', lang: 'ar', strings: arabic, presets: [] },
  argTypes: { strings: { table: { disable: true } } },
  parameters: withSource('<RemapPanel maps={maps} dir="rtl" lang="ar" strings={arabic} />', 760),
  play: whenTested(async ({ canvas }) => {
    const [first, second] = canvas
      .getAllByRole('tab')
      .map((tab) => tab.getBoundingClientRect().left);
    await expect(first).toBeGreaterThan(second!);
  }),
};
