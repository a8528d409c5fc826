import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { ChordDemo } from './ChordDemo.js';
import source from './ChordDemo.tsx?raw';

const meta = {
  title: 'Hooks/useChord',
  component: ChordDemo,
  tags: ['autodocs'],
  parameters: { manual: 'controls.md#chords' },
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
