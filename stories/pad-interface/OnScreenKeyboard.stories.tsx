import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { KeyboardDemo } from './KeyboardDemo.js';
import source from './KeyboardDemo.tsx?raw';
import { tapSouth } from './tap-south.js';

const meta = {
  title: 'Interface by pad/OnScreenKeyboard',
  component: KeyboardDemo,
  tags: ['autodocs'],
  parameters: { manual: 'on-screen-keyboard.md' },
  args: { strings: { accept: 'Done', space: 'Space' } },
} satisfies Meta;

export default meta;

export const Keyboard: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async () => {
    await tapSouth(2);
    await eventually(() => expect(screen.getByLabelText('Name')).toHaveValue('g'));
  }),
};
