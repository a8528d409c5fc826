import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { ChordDemo } from './ChordDemo.js';
import source from './ChordDemo.tsx?raw';

/**
 * Calls a handler when a chord, or any of a list of chords, is pressed. A single control is a
 * chord of one. Modifiers come first and other parts in any order. The handler is always the
 * latest render’s, with no dependency array, and the hook never causes a render.
 */
const meta = {
  title: 'Hooks/useChord',
  component: ChordDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 420),
  play: whenTested(async ({ canvas, userEvent }) => {
    const mod = /Mac/.test(navigator.platform) ? 'MetaLeft' : 'ControlLeft';
    await userEvent.type(canvas.getByLabelText('Chat'), 'ssh');
    await userEvent.click(canvas.getByRole('log'));
    await userEvent.keyboard(`[${mod}>][KeyS][/${mod}][KeyK>][KeyJ][/KeyK][KeyS]`);
    await eventually(() =>
      expect(canvas.getByRole('log').textContent).toBe('Quick saveThrowStep back'),
    );
  }),
};
