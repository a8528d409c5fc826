import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { EmulatorDemo } from './EmulatorDemo.js';
import source from './EmulatorDemo.tsx?raw';

/** `useKeyBridge` plays the keys that an engine expects, so its own code stays as it is. */
const meta = {
  title: 'Recipes/An emulator',
  tags: ['autodocs'],
  parameters: { manual: 'engines.md#a-game-that-listens-to-keys-itself' },
} satisfies Meta;

export default meta;

export const Coins: StoryObj = {
  parameters: withSource(source, 720),
  render: () => <EmulatorDemo />,
  play: whenTested(async (context) => {
    const pad = getStoryPad(context);
    await expectReadout('Coins', '0');
    await pad.press('Pad.DPadRight');
    await expectReadout('Coins', '1');
    await pad.release('Pad.DPadRight');
  }),
};
