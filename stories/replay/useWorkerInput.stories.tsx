import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { WorkerDemo } from './WorkerDemo.js';
import source from './WorkerDemo.tsx?raw';

const meta = {
  title: 'Workers and replays/useWorkerInput',
  tags: ['autodocs'],
  parameters: { manual: 'workers.md' },
} satisfies Meta;

export default meta;

const inWorker = (transport: string): StoryObj => ({
  render: () => <WorkerDemo sharedMemory={transport === 'shared-memory'} />,
  parameters: withSource(source, 680),
  play: whenTested(async ({ canvas, userEvent }) => {
    await expectReadout('Transport', transport);
    await userEvent.click(canvas.getByText('Stall the worker for 2 s'));
    await userEvent.keyboard('[Space][Space][Space]');
    await expectReadout('Dashes in the worker', '3');
    await expectReadout('Dashes in the page', '3');
  }),
});

export const BySharedMemory = inWorker('shared-memory');

export const ByMessages = inWorker('message');
