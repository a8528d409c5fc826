import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { PlainCanvasDemo } from './PlainCanvasDemo.js';
import source from './hopper.ts?raw';

/**
 * `react-game-input/core` is the same manager with no React: maps, layers, focus and fixed steps
 * in a loop of your own.
 */
const meta = {
  title: 'Recipes/Plain canvas',
  component: PlainCanvasDemo,
  tags: ['autodocs'],
  parameters: { manual: 'core.md' },
} satisfies Meta;

export default meta;

export const Hopper: StoryObj = {
  parameters: withSource(source, 660),
  play: whenTested(async ({ canvas, userEvent }) => {
    await expectReadout('Status', 'Click to play');
    await userEvent.click(canvas.getByLabelText('Ledges with coins'));
    await userEvent.keyboard('{d>}');
    await expectReadout('Status', '1 of 6 coins');
    await userEvent.keyboard('{/d}p');
    await expectReadout('Status', 'Paused');
  }),
};
