import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { AdventureDemo } from './AdventureDemo.js';
import source from './AdventureDemo.tsx?raw';

/**
 * What is mounted is what listens. Each thing in reach activates the same map with a priority, and
 * a cutscene masks everything but the key that skips it.
 */
const meta = {
  title: 'Recipes/Adventure',
  component: AdventureDemo,
  tags: ['autodocs'],
  parameters: { manual: 'contexts.md#priority' },
} satisfies Meta;

export default meta;

export const Lighthouse: StoryObj = {
  parameters: withSource(source, 620),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('{d>}');
    await eventually(() => canvas.getByText('Open'));
    await userEvent.keyboard('{/d}e');
    await eventually(() => canvas.getByText('It is locked.'));
  }),
};
