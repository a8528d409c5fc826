import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { plugSimulatedPad } from '../support/simulated-pad.js';
import { eventually, frames, readout, whenTested, withSource } from '../support/story.js';
import { CursorDemo } from './CursorDemo.js';
import cursorSource from './CursorDemo.tsx?raw';
import { KeyboardDemo } from './KeyboardDemo.js';
import keyboardSource from './KeyboardDemo.tsx?raw';

/** Mount each once, and a pad can click and type. */
const meta = { title: 'Interface by pad/Components', tags: ['autodocs'] } satisfies Meta;

export default meta;

async function tapSouth(times: number) {
  const pad = plugSimulatedPad();
  for (let step = 0; step < times * 2; step++) {
    await frames();
    pad.press('South', 1 - (step % 2));
  }
  await frames();
  pad.unplug();
}

export const VirtualCursor: StoryObj = {
  render: () => <CursorDemo />,
  parameters: withSource(cursorSource),
  play: whenTested(async () => {
    await tapSouth(1);
    await eventually(() => expect(readout('Last ping')).toMatch(/^gamepad at/));
  }),
};

export const OnScreenKeyboard: StoryObj = {
  render: () => <KeyboardDemo />,
  parameters: withSource(keyboardSource, 720),
  play: whenTested(async () => {
    await tapSouth(2);
    await eventually(() => expect(screen.getByLabelText('Name')).toHaveValue('g'));
  }),
};
