import type { StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, within } from 'storybook/test';
import { eventually, whenTested } from '../support/story.js';
import { ARENA_PAGE_HEIGHT, Arena } from './Arena.js';

/** A story whose one button causes a failure. Its test ends on the screen, which axe then checks. */
export const failureStory = (
  title: string,
  intro: string,
  code: string,
  trigger: ReactNode,
): StoryObj => ({
  parameters: { docs: { story: { height: ARENA_PAGE_HEIGHT } } },
  render: () => (
    <Arena title={title} intro={intro}>
      {trigger}
    </Arena>
  ),
  play: whenTested(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    const dialog = await eventually(() => within(canvasElement).getByRole('alertdialog'));
    await expect(dialog).toHaveAttribute('data-code', code);
  }),
});
