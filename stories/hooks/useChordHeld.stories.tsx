import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { ChordHeldDemo } from './ChordHeldDemo.js';
import source from './ChordHeldDemo.tsx?raw';

const meta = {
  title: 'Hooks/useChordHeld',
  component: ChordHeldDemo,
  tags: ['autodocs'],
  parameters: { manual: 'controls.md#chords' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 340),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[ShiftLeft>][KeyS>]');
    await expectReadout('Chord', 'held');
    await userEvent.keyboard('[/ShiftLeft]');
    await expectReadout('Chord', 'up');
    await userEvent.keyboard('[/KeyS]');
  }),
};
