import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect, screen } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { KeyboardDemo } from './KeyboardDemo.js';
import source from './KeyboardDemo.tsx?raw';

const meta = {
  title: 'Interface by pad/OnScreenKeyboard',
  component: KeyboardDemo,
  tags: ['autodocs'],
  parameters: { manual: 'on-screen-keyboard.md', gameInput: { folded: false } },
  args: { className: '' },
} satisfies Meta;

export default meta;

export const Keyboard: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async (context) => {
    const pad = getStoryPad(context);
    await pad.tap('Pad.South');
    await pad.tap('Pad.South');
    await eventually(() => expect(screen.getByLabelText('Name')).toHaveValue('g'));
  }),
};
