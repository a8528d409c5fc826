import type { Meta, StoryObj } from '@storybook/react-vite';
import { fireEvent } from 'storybook/test';
import {
  eventually,
  expectReadout,
  frames,
  isTested,
  whenTested,
  withSource,
} from '../support/story.js';
import { UnknownPadDemo } from './UnknownPadDemo.js';
import offerSource from './UnknownPadDemo.tsx?raw';
import { WheelDemo } from './WheelDemo.js';
import source from './WheelDemo.tsx?raw';

const meta = {
  title: 'Devices/CalibrationWizard',
  component: WheelDemo,
  tags: ['autodocs'],
  parameters: { manual: 'devices.md#wheels-and-other-unmapped-pads', gameInput: { pad: [] } },
  args: { player: 0 },
} satisfies Meta;

export default meta;

export const Wizard: StoryObj = {
  parameters: { ...withSource(source, 660), gameInput: { saves: !isTested } },
  play: whenTested(async ({ canvas, userEvent }) => {
    const click = async (name: RegExp) =>
      userEvent.click(await canvas.findByRole('button', { name }));
    const turn = (value: number) =>
      fireEvent.change(canvas.getByLabelText('Wheel'), { target: { value } });
    await click(/^Simulated/);
    await click(/^Wheel and pedals/);
    await frames();
    // This wheel turns the wrong way.
    await turn(0.8);
    await eventually(() => canvas.getByText(/let it go/));
    await turn(0);
    await eventually(() => canvas.getByText('Steer right'));
    await click(/Finish/);
    await click(/Save/);
    await turn(0.8);
    await expectReadout('Steering', '-1.00');
  }),
};

export const Offer: StoryObj = {
  render: () => <UnknownPadDemo />,
  parameters: withSource(offerSource, 520),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Button 0' }));
    await eventually(() => canvas.getByRole('region', { name: 'Set up this controller' }));
    await expectReadout('Jumps', '1');
  }),
};
