import type { Meta } from '@storybook/react-vite';
import { failureStory } from './failure-story.js';
import { loadBrokenImage } from './failures.js';
import { Guarded } from './Triggers.js';

const meta = {
  title: 'Recovery/useEngineError',
  tags: ['autodocs'],
  parameters: { manual: 'errors.md#errors-that-react-cannot-see' },
} satisfies Meta;

export default meta;

export const BrokenAsset = failureStory(
  'An asset fails',
  'An image cannot be loaded, and its loader rejects with a bare event.',
  'asset-failed',
  <Guarded run={loadBrokenImage}>Load a broken image</Guarded>,
);
