import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { KeyboardDemo } from './KeyboardDemo.js';
import source from './KeyboardDemo.tsx?raw';

/**
 * The keyboard as it is: `held`, `isHeld(key)` and `modifiers`. With a selector, the component
 * renders only when the result changes. It ignores layers and masks and prevents nothing, so
 * gameplay belongs in an action map.
 */
const meta = {
  title: 'Hooks/useKeyboard',
  component: KeyboardDemo,
  tags: ['autodocs'],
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
