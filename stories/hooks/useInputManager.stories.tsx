import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { ManagerDemo } from './ManagerDemo.js';
import source from './ManagerDemo.tsx?raw';

const meta = {
  title: 'Hooks/useInputManager',
  component: ManagerDemo,
  tags: ['autodocs'],
  parameters: { manual: 'core.md#events' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 440),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('[KeyQ][Space]');
    await eventually(() =>
      expect(canvas.getByRole('region', { name: 'Controls' })).toHaveTextContent(
        'KeyQ downKeyQ upSpace down, taken by a bindingSpace up',
      ),
    );
  }),
};
