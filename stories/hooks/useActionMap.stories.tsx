import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested, withSource } from '../support/story.js';
import { ActionMapDemo } from './ActionMapDemo.js';
import source from './ActionMapDemo.tsx?raw';

/**
 * Activates an action map while the component is mounted, and returns a stable reader. Call
 * `read()` in any loop: `pressed`, `released` and deltas mean "since this reader last read".
 * Handlers run inside the DOM event that caused them. The hook never causes a render.
 */
const meta = {
  title: 'Hooks/useActionMap',
  component: ActionMapDemo,
  tags: ['autodocs'],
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
