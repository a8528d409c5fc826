import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { eventually, expectReadout, whenTested, withSource } from '../support/story.js';
import { HidDemo } from './HidDemo.js';
import source from './HidDemo.tsx?raw';

/** It was tested with this simulated pad, and with no hardware. */
const meta = {
  title: 'Devices/useHidGamepad',
  component: HidDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hid.md', gameInput: { pad: [] } },
} satisfies Meta;

export default meta;

export const Aiming: StoryObj = {
  parameters: withSource(source, 860),
  play: whenTested(async ({ canvas, userEvent }) => {
    const click = async (name: string) =>
      userEvent.click(await canvas.findByRole('button', { name }));
    await click('Simulated pad');
    await click('Choose a pad');
    await expectReadout('Battery', '85%');
    await expectReadout('Light bar', '#0000ff');
    await click('Orange light');
    await expectReadout('Light bar', '#ffa500');
    await click('Run low');
    await eventually(() => expect(screen.getByText('Controller battery is low')).toBeVisible());
    await click('Turn right');
    const sight = canvas.getByTestId<HTMLElement & SVGGElement>('sight');
    await eventually(() => expect(sight.transform.baseVal[0]!.matrix.e).toBeGreaterThan(50));
  }),
};
