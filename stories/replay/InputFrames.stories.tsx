import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, frames, readout, whenTested, withSource } from '../support/story.js';
import { FramesDemo } from './FramesDemo.js';
import source from './FramesDemo.tsx?raw';

/** A codec packs one tick of input into a few bytes, for lockstep and rollback netcode. */
const meta = {
  title: 'Workers and replays/Input frames',
  component: FramesDemo,
  tags: ['autodocs'],
  parameters: { manual: 'netcode.md' },
} satisfies Meta;

export default meta;

export const InputFrames: StoryObj = {
  parameters: withSource(source, 620),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[KeyD>][KeyW>]');
    await frames(5);
    await userEvent.keyboard('[/KeyD][/KeyW][Space]');
    await expectReadout('Dashes received', '1');
    await expect(readout('Ticks out of sync')).toBe('0');
  }),
};
