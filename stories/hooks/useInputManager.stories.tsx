import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { ManagerDemo } from './ManagerDemo.js';
import source from './ManagerDemo.tsx?raw';

/**
 * The manager that the other hooks use: the nearest provider’s, or the shared one. Use it to
 * observe controls, connections and focus, to poll devices, or to hand input to code outside
 * React. It never causes a render.
 */
const meta = {
  title: 'Hooks/useInputManager',
  component: ManagerDemo,
  tags: ['autodocs'],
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
