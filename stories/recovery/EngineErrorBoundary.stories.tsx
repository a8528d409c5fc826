import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { ARENA_PAGE_HEIGHT } from './Arena.js';
import { CrashLoopDemo } from './CrashLoopDemo.js';
import source from './CrashLoopDemo.tsx?raw';

/** The stories under Crashes and Interruptions cause each other kind of failure. */
const meta = {
  title: 'Recovery/EngineErrorBoundary',
  component: CrashLoopDemo,
  tags: ['autodocs'],
  parameters: { manual: 'errors.md' },
  args: { maxRetries: 3, showDetails: true },
} satisfies Meta;

export default meta;

export const CrashLoop: StoryObj = {
  parameters: withSource(source, ARENA_PAGE_HEIGHT),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    for (let retry = 0; retry < 3; retry++)
      await userEvent.click((await eventually(() => canvas.getByText('Try again'))) as Element);
    await eventually(() => expect(canvas.getByText('The game keeps stopping')).toBeVisible());
  }),
};
