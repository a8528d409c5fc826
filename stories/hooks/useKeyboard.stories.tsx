import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { KeyboardDemo } from './KeyboardDemo.js';
import source from './KeyboardDemo.tsx?raw';

const meta = {
  title: 'Hooks/useKeyboard',
  component: KeyboardDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md', gameInput: { pad: [] } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 620),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[ShiftLeft>][KeyW>]');
    await expectReadout('Held', 'ShiftLeft KeyW');
    await expectReadout('Shift', 'sprinting');
    await userEvent.keyboard('[/KeyW][/ShiftLeft]');
    await expectReadout('Held', 'nothing');
  }),
};
