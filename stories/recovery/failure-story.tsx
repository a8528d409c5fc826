import type { StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect } from 'storybook/test';
import { eventually, whenTested } from '../support/story.js';
import { ARENA_PAGE_HEIGHT, Arena } from './Arena.js';

type Play = NonNullable<StoryObj['play']>;

const clickTrigger: Play = ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button'));

/** A story of one failure. Its test ends on the screen, which axe then checks. */
export const failureStory = (
  title: string,
  intro: string,
  code: string,
  trigger: ReactNode,
  cause = clickTrigger,
): StoryObj => ({
  parameters: { docs: { story: { height: ARENA_PAGE_HEIGHT } } },
  render: () => (
    <Arena title={title} intro={intro}>
      {trigger}
    </Arena>
  ),
  play: whenTested(async (context) => {
    await cause(context);
    const dialog = await eventually(() => context.canvas.getByRole('alertdialog'));
    await expect(dialog).toHaveAttribute('data-code', code);
  }),
});
