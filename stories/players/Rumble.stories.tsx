import type { Meta, StoryObj } from '@storybook/react-vite';
import { eventually, whenTested, withSource } from '../support/story.js';
import { RumbleDemo } from './RumbleDemo.js';
import source from './RumbleDemo.tsx?raw';

/**
 * `useRumble` plays effects and patterns on a player's pads or phone. Effects that overlap are
 * mixed, and long ones outlast the browser's 5 s limit. Each resolves with how it ended.
 */
const meta = { title: 'Players/Rumble', component: RumbleDemo, tags: ['autodocs'] } satisfies Meta;

export default meta;

export const Bench: StoryObj = {
  parameters: withSource(source, 740),
  play: whenTested(async ({ canvas, userEvent }) => {
    const click = (name: string) => userEvent.click(canvas.getByRole('button', { name }));
    await eventually(() => canvas.getByText(/Playing on/));
    await click('Engine, 12 s');
    await click('Hit');
    await eventually(() => canvas.getByText('Hit: complete'));
    await click('Stop');
    await eventually(() => canvas.getByText('Engine, 12 s: stopped'));
  }),
};
