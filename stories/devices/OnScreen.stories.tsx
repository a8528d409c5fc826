import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, readout, whenTested, withSource } from '../support/story.js';
import { OnScreenDemo } from './OnScreenDemo.js';
import source from './OnScreenDemo.tsx?raw';

/**
 * `TouchStick`, `TouchDPad` and `TouchButton` each drive one action, with no binding to write. They
 * obey layers and masks, keep to the safe area, and render nothing as a finger moves.
 */
const meta = {
  title: 'Touch/On-screen controls',
  component: OnScreenDemo,
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#on-screen-controls' },
} satisfies Meta;

export default meta;

export const TwinSticks: StoryObj = {
  parameters: withSource(source, 680),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Fire' }));
    await eventually(() => expect(readout('Shots')).not.toBe('0'));
    await userEvent.click(canvas.getByRole('button', { name: /^Only while/ }));
    await eventually(() => expect(canvas.queryByRole('button', { name: 'Fire' })).toBeNull());
    await userEvent.pointer({ keys: '[TouchA]', target: canvas.getByRole('img') });
    await eventually(() => canvas.getByRole('button', { name: 'Fire' }));
  }),
};
