import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested, withSource } from '../support/story.js';
import { CursorDemo } from './CursorDemo.js';
import source from './CursorDemo.tsx?raw';

const meta = {
  title: 'Interface by pad/VirtualCursor',
  component: CursorDemo,
  tags: ['autodocs'],
  parameters: { manual: 'virtual-cursor.md', gameInput: { folded: false } },
  args: { enabled: true, speed: 700 },
} satisfies Meta;

export default meta;

export const Cursor: StoryObj = {
  parameters: withSource(source),
  play: whenTested(async (context) => {
    await getStoryPad(context).tap('Pad.South');
    await eventually(() => expect(readout('Last ping')).toMatch(/^gamepad at/));
  }),
};
