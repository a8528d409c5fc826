import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { ReplayDemo } from './ReplayDemo.js';
import source from './ReplayDemo.tsx?raw';

const meta = {
  title: 'Workers and replays/useRecorder',
  component: ReplayDemo,
  tags: ['autodocs'],
  parameters: { manual: 'replays.md' },
} satisfies Meta;

export default meta;

export const RecordAndReplay: StoryObj = {
  parameters: withSource(source, 680),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('[KeyD][Space][Space]');
    await expectReadout('Dashes', '2');
    await userEvent.click(canvas.getByText('Watch the replay'));
    await expectReadout('Showing', 'The end');
    await expect(readout('Dashes')).toBe('2');
    await expect(canvas.getByText(/matched its recorded hash/)).toBeVisible();
  }),
};
