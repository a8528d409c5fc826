import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { PixiDemo } from './PixiDemo.js';
import source from './PixiDemo.tsx?raw';

/**
 * A reader works in any loop. Read it once in the ticker, and wrap the callback in `guard`.
 */
const meta = {
  title: 'Recipes/PixiJS',
  component: PixiDemo,
  tags: ['autodocs'],
  parameters: { manual: 'engines.md#pixijs' },
} satisfies Meta;

export default meta;

export const Pond: StoryObj = {
  parameters: withSource(source, 680),
  play: whenTested(async ({ userEvent }) => {
    await expectReadout('Fireflies', '0');
    await userEvent.keyboard('{d>}');
    await eventually(() => expect(Number(readout('Fireflies'))).toBeGreaterThan(0));
    await userEvent.keyboard('{/d}');
  }),
};
