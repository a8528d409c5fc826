import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import {
  eventually,
  expectReadout,
  frames,
  readout,
  whenTested,
  withSource,
} from '../support/story.js';
import { CrashDemo } from './CrashDemo.js';
import crashSource from './CrashDemo.tsx?raw';
import { FramesDemo } from './FramesDemo.js';
import framesSource from './FramesDemo.tsx?raw';
import { InspectorDemo } from './InspectorDemo.js';
import inspectorSource from './InspectorDemo.tsx?raw';
import { ReplayDemo } from './ReplayDemo.js';
import replaySource from './ReplayDemo.tsx?raw';
import { WorkerDemo } from './WorkerDemo.js';
import workerSource from './WorkerDemo.tsx?raw';

const meta = { title: 'Workers and replays' } satisfies Meta;

export default meta;

const inWorker = (transport: string): StoryObj => ({
  render: () => <WorkerDemo sharedMemory={transport === 'shared-memory'} />,
  parameters: withSource(workerSource, 680),
  play: whenTested(async ({ canvas, userEvent }) => {
    await expectReadout('Transport', transport);
    await userEvent.click(canvas.getByText('Stall the worker for 2 s'));
    await userEvent.keyboard('[Space][Space][Space]');
    await expectReadout('Dashes in the worker', '3');
    await expectReadout('Dashes in the page', '3');
  }),
});

export const InAWorker: StoryObj = { ...inWorker('shared-memory'), name: 'In a worker' };

export const InAWorkerByMessages: StoryObj = {
  ...inWorker('message'),
  name: 'In a worker, by messages',
};

export const InputFrames: StoryObj = {
  name: 'Input frames',
  render: () => <FramesDemo />,
  parameters: withSource(framesSource, 620),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[KeyD>][KeyW>]');
    await frames(5);
    await userEvent.keyboard('[/KeyD][/KeyW][Space]');
    await expectReadout('Dashes received', '1');
    await expect(readout('Ticks out of sync')).toBe('0');
  }),
};

export const RecordAndReplay: StoryObj = {
  name: 'Record and replay',
  render: () => <ReplayDemo />,
  parameters: withSource(replaySource, 680),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('[KeyD][Space][Space]');
    await expectReadout('Dashes', '2');
    await userEvent.click(canvas.getByText('Watch the replay'));
    await expectReadout('Showing', 'The end');
    await expect(readout('Dashes')).toBe('2');
    await expect(canvas.getByText(/matched its recorded hash/)).toBeVisible();
  }),
};

export const CrashReport: StoryObj = {
  name: 'Crash report',
  render: () => <CrashDemo />,
  parameters: withSource(crashSource, 760),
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

export const Inspector: StoryObj = {
  render: () => <InspectorDemo />,
  parameters: withSource(inspectorSource, 1000),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Mask the dash'));
    await userEvent.keyboard('[Space]');
    await eventually(() =>
      expect(canvas.getByText('Space did nothing').closest('[data-outcome]')).toHaveTextContent(
        'it is masked (dash)',
      ),
    );
  }),
};
