import type { Meta } from '@storybook/react-vite';
import { failureStory } from './failure-story.js';
import { SuspendAudio } from './Triggers.js';

const meta = {
  title: 'Recovery/useWatchAudio',
  tags: ['autodocs'],
  parameters: { manual: 'errors.md#errors-that-react-cannot-see' },
} satisfies Meta;

export default meta;

export const AudioSuspended = failureStory(
  'Audio suspended',
  'A real AudioContext is suspended. The button on the screen is the gesture that a browser needs to start it again.',
  'audio-suspended',
  <SuspendAudio />,
);
