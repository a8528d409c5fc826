import type { Meta } from '@storybook/react-vite';
import { failureStory } from './failure-story.js';
import { LoseContext } from './Triggers.js';

const meta = {
  title: 'Recovery/useWatchCanvas',
  tags: ['autodocs'],
  parameters: { manual: 'errors.md#errors-that-react-cannot-see' },
} satisfies Meta;

export default meta;

export const ContextLost = failureStory(
  'WebGL context lost',
  'The context really goes, and comes back after three seconds. The ship and the distance carry on from where they were.',
  'webgl-context-lost',
  <LoseContext />,
);
