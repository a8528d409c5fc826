import type { Meta } from '@storybook/react-vite';
import { failureStory } from './failure-story.js';
import { CrashWorker } from './Triggers.js';

const meta = {
  title: 'Recovery/useWatchWorker',
  tags: ['autodocs'],
  parameters: { manual: 'errors.md#errors-that-react-cannot-see' },
} satisfies Meta;

export default meta;

export const WorkerCrashed = failureStory(
  'A worker throws',
  'A real worker throws. The game has a lower-quality path, so the screen offers it.',
  'worker-crashed',
  <CrashWorker />,
);
