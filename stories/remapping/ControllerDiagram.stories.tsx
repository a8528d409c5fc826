import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { whenTested, withSource } from '../support/story.js';
import { DiagramDemo } from './DiagramDemo.js';
import source from './DiagramDemo.tsx?raw';

const meta = {
  title: 'Remapping/ControllerDiagram',
  component: DiagramDemo,
  tags: ['autodocs'],
  parameters: {
    manual: 'remapping.md#a-picture-of-the-pad',
    gameInput: { pad: 'playstation', folded: false },
  },
} satisfies Meta;

export default meta;

export const Diagram: StoryObj = {
  args: { family: 'playstation' },
  parameters: withSource(source, 480),
  play: whenTested(async ({ canvas }) => {
    await expect(canvas.getByRole('figure')).toHaveTextContent('Triangle');
  }),
};
