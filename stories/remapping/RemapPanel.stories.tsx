import type { Meta, StoryObj } from '@storybook/react-vite';
import { InputLocale } from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import { expect } from 'storybook/test';
import { eventually, isTested, whenTested, withSource } from '../support/story.js';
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

/** Written by a model. */
// prettier-ignore
const ARABIC = {
  maps: { starfighter: 'الطيران', system: 'النظام' },
  starfighter: {
    move: 'الحركة', look: 'النظر', roll: 'الدوران', fire: 'إطلاق النار', bomb: 'إلقاء قنبلة',
    boost: 'تسريع', shield: 'الدرع', nextWeapon: 'السلاح التالي', repair: 'إصلاح',
  },
  system: { pause: 'إيقاف مؤقت', starMap: 'خريطة النجوم', screenshot: 'لقطة شاشة' },
};

export const RightToLeft: StoryObj = {
  args: { presets: [] },
  render: (args) => (
    <InputLocale locale={ar} labels={ARABIC}>
      <PanelDemo {...args} />
    </InputLocale>
  ),
  parameters: withSource(
    '<InputLocale locale={ar} labels={labels}>\n  <RemapPanel maps={maps} />\n</InputLocale>',
    760,
  ),
  play: whenTested(async ({ canvas }) => {
    const [first, second] = canvas
      .getAllByRole('tab')
      .map((tab) => tab.getBoundingClientRect().left);
    await expect(first).toBeGreaterThan(second!);
  }),
};
