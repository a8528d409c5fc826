import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { SharedKeyboardDemo } from './SharedKeyboardDemo.js';
import source from './SharedKeyboardDemo.tsx?raw';

/**
 * A map's `players` gives each seat its own keys. Inside a `<PlayerScope>`, hooks and prompts are
 * that player's, so one component serves both. Change `player`, and the two swap keys.
 */
const meta = {
  title: 'Players/PlayerScope',
  component: SharedKeyboardDemo,
  tags: ['autodocs'],
  parameters: { manual: 'players.md#two-on-one-keyboard' },
  args: { player: 0 },
  argTypes: { player: { options: [0, 1], control: { type: 'inline-radio' } } },
} satisfies Meta<typeof SharedKeyboardDemo>;

export default meta;

export const TwoOnOneKeyboard: StoryObj = {
  name: 'Two on one keyboard',
  parameters: withSource(source, 720),
  play: whenTested(async ({ canvas, userEvent }) => {
    await expect(canvas.getByRole('region', { name: /^Pink/ })).toHaveTextContent('Enter');
    await userEvent.keyboard('[KeyW>]');
    await expectReadout('Pink wins', '1');
    await userEvent.keyboard('[/KeyW][ArrowDown>]');
    await expectReadout('Blue wins', '1');
    await userEvent.keyboard('[/ArrowDown]');
  }),
};
