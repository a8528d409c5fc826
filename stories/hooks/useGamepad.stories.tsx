import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { plugSimulatedPad } from '../support/simulated-pad.js';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { GamepadDemo } from './GamepadDemo.js';
import source from './GamepadDemo.tsx?raw';

const meta = {
  title: 'Hooks/useGamepad',
  component: GamepadDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md' },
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
