import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested, withSource } from '../support/story.js';
import { ActionMapDemo } from './ActionMapDemo.js';
import source from './ActionMapDemo.tsx?raw';

const meta = {
  title: 'Hooks/useActionMap',
  component: ActionMapDemo,
  tags: ['autodocs'],
  parameters: { manual: 'actions.md#reading' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 560),
  play: whenTested(async ({ canvas, userEvent }) => {
    const renders = readout('React renders of the game');
    await userEvent.keyboard('[KeyD>][Space][/KeyD]');
    await eventually(() =>
      expect(canvas.getByRole('log')).toHaveTextContent('jump pressed: Spacejump released'),
    );
    await expect(readout('React renders of the game')).toBe(renders);
  }),
};
