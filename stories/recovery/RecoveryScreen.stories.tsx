import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { ARENA_PAGE_HEIGHT } from './Arena.js';
import { OwnScreenDemo } from './OwnScreenDemo.js';
import source from './OwnScreenDemo.tsx?raw';

const meta = {
  title: 'Recovery/RecoveryScreen',
  component: OwnScreenDemo,
  tags: ['autodocs'],
  parameters: { manual: 'errors.md#your-own-screens' },
  args: { title: 'Die Verbindung ist weg', message: 'Der Host hat das Spiel verlassen.' },
} satisfies Meta;

export default meta;

export const OwnScreen: StoryObj = {
  parameters: withSource(source, ARENA_PAGE_HEIGHT),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await eventually(() => expect(canvas.getByText('Neu verbinden')).toHaveFocus());
  }),
};
