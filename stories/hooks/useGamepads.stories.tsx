import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { GamepadsDemo } from './GamepadsDemo.js';
import source from './GamepadsDemo.tsx?raw';

const meta = {
  title: 'Hooks/useGamepads',
  component: GamepadsDemo,
  tags: ['autodocs'],
  parameters: {
    manual: 'hooks.md',
    gameInput: { pad: ['xbox', 'playstation'], connected: [true, false], folded: false },
  },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 580),
  play: whenTested(async (context) => {
    await expectReadout('Connected', '1');
    const pads = [getStoryPad(context), getStoryPad(context, 1)];
    await pads[1]!.connect();
    await expectReadout('Connected', '2');
    for (const pad of pads) await pad.disconnect();
    await expectReadout('Connected', '0');
  }),
};
