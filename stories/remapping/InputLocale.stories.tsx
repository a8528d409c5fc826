import type { Meta, StoryObj } from '@storybook/react-vite';
import { LANGUAGES } from '../showcase/languages.js';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { LocaleDemo } from './LocaleDemo.js';
import source from './LocaleDemo.tsx?raw';

const meta = {
  title: 'Remapping/InputLocale',
  component: LocaleDemo,
  tags: ['autodocs'],
  parameters: { manual: 'languages.md' },
  args: { locale: 'de' },
  argTypes: { locale: { options: Object.keys(LANGUAGES), control: 'inline-radio' } },
} satisfies Meta;

export default meta;

export const Languages: StoryObj = {
  parameters: withSource(source, 620),
  play: whenTested(async ({ canvas }) => {
    await expect(await canvas.findByRole('heading', { name: 'Steuerung' })).toBeVisible();
    await expect(canvas.getByText('Feuern')).toBeVisible();
  }),
};
