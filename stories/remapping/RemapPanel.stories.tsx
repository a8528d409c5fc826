import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, isTested, whenTested, withSource } from '../support/story.js';
import { ArabicDemo } from './ArabicDemo.js';
import arabicSource from './ArabicDemo.tsx?raw';
import { PanelDemo } from './PanelDemo.js';
import source from './PanelDemo.tsx?raw';

const meta = {
  title: 'Remapping/RemapPanel',
  component: PanelDemo,
  tags: ['autodocs'],
  parameters: { manual: 'remapping.md', gameInput: { saves: !isTested } },
  args: { captureTimeout: 8000 },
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
  render: (args) => <ArabicDemo {...args} />,
  parameters: withSource(arabicSource, 760),
  play: whenTested(async ({ canvas }) => {
    const tabs = canvas.getAllByRole('tab');
    const [first, second] = tabs.map((tab) => tab.getBoundingClientRect().left);
    await expect(first).toBeGreaterThan(second!);
    await expect(new Set(tabs.map((tab) => tab.textContent)).size).toBe(tabs.length);
    // Only what is printed on a key stays in Latin letters.
    const words = canvas.getByRole('main').textContent.replace(/WASD|Shift|Enter|Delete/g, '');
    await expect(words).not.toMatch(/[a-z]{3}/i);
  }),
};
