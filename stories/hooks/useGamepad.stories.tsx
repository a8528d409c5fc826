import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { plugSimulatedPad } from '../support/simulated-pad.js';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { GamepadDemo } from './GamepadDemo.js';
import source from './GamepadDemo.tsx?raw';

/**
 * One pad as it is: the pad at `index`, or without one the pad used last. The result is never
 * undefined; with no pad, `connected` is false and everything rests. Buttons are named by
 * position, and a selector keeps a moving stick from rendering a component that does not show it.
 */
const meta = {
  title: 'Hooks/useGamepad',
  component: GamepadDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 660),
  play: whenTested(async ({ canvas }) => {
    const pad = plugSimulatedPad();
    try {
      await eventually(() => canvas.getByText(/Connected/));
      pad.press('South');
      await expectReadout('South', 'held');
      const renders = readout('Renders');
      pad.move('LeftStick', 1, 0);
      await eventually(() => canvas.getByText('Left stick: 1.00, 0.00'));
      await expect(readout('Renders')).toBe(renders);
    } finally {
      pad.unplug();
    }
    await expectReadout('South', 'up');
  }),
};
