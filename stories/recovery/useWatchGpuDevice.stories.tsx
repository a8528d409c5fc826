import type { Meta } from '@storybook/react-vite';
import { failureStory } from './failure-story.js';
import { LoseDevice } from './Triggers.js';

const meta = {
  title: 'Recovery/useWatchGpuDevice',
  tags: ['autodocs'],
  parameters: { manual: 'errors.md#errors-that-react-cannot-see' },
} satisfies Meta;

export default meta;

export const DeviceLost = failureStory(
  'WebGPU device lost',
  'A page cannot break a real device, so this one is a stand-in. Play resumes when the game has a new one, after three seconds.',
  'webgpu-device-lost',
  <LoseDevice />,
);
