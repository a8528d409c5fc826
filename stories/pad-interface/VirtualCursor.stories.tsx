import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested, withSource } from '../support/story.js';
import { CursorDemo } from './CursorDemo.js';
import source from './CursorDemo.tsx?raw';
import { tapSouth } from './tap-south.js';

const meta = {
  title: 'Interface by pad/VirtualCursor',
  component: CursorDemo,
  tags: ['autodocs'],
  parameters: { manual: 'virtual-cursor.md' },
  args: { enabled: true, speed: 700 },
} satisfies Meta;

export default meta;

export const Cursor: StoryObj = {
  parameters: withSource(source),
  play: whenTested(async () => {
    await tapSouth(1);
    await eventually(() => expect(readout('Last ping')).toMatch(/^gamepad at/));
  }),
};
