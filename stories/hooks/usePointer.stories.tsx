import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectReadout, whenTested, withSource } from '../support/story.js';
import { PointerDemo } from './PointerDemo.js';
import source from './PointerDemo.tsx?raw';

const meta = {
  title: 'Hooks/usePointer',
  component: PointerDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md', gameInput: { pad: [] } },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 560),
  play: whenTested(async ({ canvas, userEvent }) => {
    const target = canvas.getByLabelText('Pixel board');
    const { left, top, width } = target.getBoundingClientRect();
    const cell = width / 44;
    const coords = { clientX: left + 10.5 * cell, clientY: top + 3.5 * cell };
    await userEvent.pointer([
      { target, coords },
      { keys: '[MouseLeft>]', target, coords },
    ]);
    await expectReadout('Canvas', '10, 3');
    await eventually(() => expect(canvas.getByText('left')).toHaveAttribute('data-held', 'true'));
    await userEvent.pointer('[/MouseLeft]');
  }),
};
