import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { GamepadDemo } from './GamepadDemo.js';
import source from './GamepadDemo.tsx?raw';

const meta = {
  title: 'Hooks/useGamepad',
  component: GamepadDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 660),
  play: whenTested(async (context) => {
    const pad = getStoryPad(context);
    await eventually(() => context.canvas.getByText(/Connected/));
    await pad.press('Pad.South');
    await expectReadout('South', 'held');
    const renders = readout('Renders');
    await pad.move('Pad.LeftStick', 1, 0);
    await eventually(() => context.canvas.getByText('Left stick: 1.00, 0.00'));
    await expect(readout('Renders')).toBe(renders);
    await pad.disconnect();
    await expectReadout('South', 'up');
  }),
};
