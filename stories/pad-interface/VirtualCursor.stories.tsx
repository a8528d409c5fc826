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
  parameters: withSource(source, 680),
  play: whenTested(async (context) => {
    const pad = getStoryPad(context);
    // The cursor starts in the middle of the window, which is over the shop.
    const shop = context.canvas.getByRole('region', { name: 'Shop' });
    await pad.press('Pad.RightStickDown');
    await eventually(() => expect(shop.scrollTop).toBeGreaterThan(50));
    await pad.release('Pad.RightStickDown');
    await pad.press('Pad.LeftStickLeft');
    await eventually(async () => {
      await pad.tap('Pad.South');
      await expect(readout('Last ping')).toMatch(/^gamepad at/);
    });
    await pad.release('Pad.LeftStickLeft');
  }),
};
