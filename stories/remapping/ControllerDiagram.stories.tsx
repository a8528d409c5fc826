import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { DiagramDemo } from './DiagramDemo.js';
import source from './DiagramDemo.tsx?raw';

/** The player's pad with each control's actions. It follows rebinding and lights what is pressed. */
const meta = {
  title: 'Remapping/ControllerDiagram',
  component: DiagramDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Diagram: StoryObj = {
  parameters: withSource(source, 600),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'PlayStation' }));
    await expect(canvas.getByRole('figure')).toHaveTextContent('Triangle');
  }),
};
