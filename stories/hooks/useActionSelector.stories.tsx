import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { ActionSelectorDemo } from './ActionSelectorDemo.js';
import source from './ActionSelectorDemo.tsx?raw';

const meta = {
  title: 'Hooks/useActionSelector',
  component: ActionSelectorDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 480),
  play: whenTested(async ({ userEvent }) => {
    const renders = readout('Renders of the button');
    await userEvent.keyboard('[KeyW>][KeyD>]');
    await expectReadout('Drive', '0.71, -0.71');
    await userEvent.keyboard('[/KeyW][/KeyD]');
    await expectReadout('Drive', '0.00, 0.00');
    await expect(readout('Renders of the button')).toBe(renders);
    await userEvent.keyboard('[KeyL]');
    await expectReadout('Lights', 'on');
  }),
};
