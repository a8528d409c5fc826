import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { MaskDemo } from './MaskDemo.js';
import source from './MaskDemo.tsx?raw';

const meta = {
  title: 'Hooks/useInputMask',
  component: MaskDemo,
  tags: ['autodocs'],
  parameters: { manual: 'contexts.md#masks' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 540),
  play: whenTested(async ({ canvas, userEvent }) => {
    const clickAndLeave = async (name: string) => {
      await userEvent.click(canvas.getByRole('button', { name }));
      await userEvent.click(canvas.getByRole('heading'));
    };
    await clickAndLeave('Cutscene');
    await userEvent.keyboard('[Space][KeyM]');
    await eventually(() => canvas.getByText('Muted'));
    await expect(readout('Flowers')).toBe('0');
    await clickAndLeave('Cutscene');
    await userEvent.keyboard('[Space]');
    await expectReadout('Flowers', '1');
  }),
};
