import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { eventually, expectReadout, whenTested, withSource } from '../support/story.js';
import { CrashDemo } from './CrashDemo.js';
import source from './CrashDemo.tsx?raw';

const meta = {
  title: 'Workers and replays/useFlightRecorder',
  component: CrashDemo,
  tags: ['autodocs'],
  parameters: { manual: 'crash-reports.md' },
} satisfies Meta;

export default meta;

export const CrashReport: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[KeyA][Space][KeyQ]');
    await expectReadout('Shield', 'Up');
    await userEvent.keyboard('[KeyW][KeyE]');
    await expectReadout('Shield', 'Down');
    await userEvent.keyboard('[Space]');
    await expectReadout('Inputs that matter', 'raise, drop, dash');
    await eventually(() => expect(screen.getByText('Download report')).toBeVisible());
  }),
};
