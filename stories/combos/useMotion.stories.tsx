import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { TrainingRoomDemo } from './TrainingRoomDemo.js';
import source from './TrainingRoomDemo.tsx?raw';

/**
 * Of the motions that one press completes, the longest wins. The throw is a chord with
 * `within: 50`, so it fires neither punch nor kick, and the chain is a `useSequence`.
 */
const meta = {
  title: 'Combos/useMotion',
  component: TrainingRoomDemo,
  tags: ['autodocs'],
  parameters: { manual: 'combos.md#motions' },
} satisfies Meta;

export default meta;

/** Sends keys in one go, since a busy machine would stretch a simulated hand past the limits. */
function roll(script: string) {
  for (const [sign, letter] of script.split(' ')) {
    const init = { code: `Key${letter}`, key: letter!.toLowerCase(), bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent(sign === '+' ? 'keydown' : 'keyup', init));
  }
}

export const SpecialMoves: StoryObj = {
  parameters: withSource(source, 780),
  play: whenTested(async ({ canvas, userEvent }) => {
    roll('+S +D -S +J -J -D');
    await expectReadout('Last move', 'Fireball');
    await expect(canvas.getByRole('region', { name: 'Input history' })).toHaveTextContent(/6P/);
    roll('+K +J -J -K');
    await expectReadout('Last move', 'Throw');
    await userEvent.click(canvas.getByRole('button', { name: 'Face left' }));
    roll('+A -A +S +A +J -J -A -S');
    await expectReadout('Last move', 'Dragon punch');
  }),
};
