import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { AxialDeadZoneDemo } from './AxialDeadZoneDemo.js';
import source from './AxialDeadZoneDemo.tsx?raw';

/** A processor is a function that changes an axis's or a vector's value, as the dead zone does. */
const meta = {
  title: 'Actions/Your own processor',
  component: AxialDeadZoneDemo,
  tags: ['autodocs'],
  parameters: { manual: 'actions.md#your-own-processor', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const AxialDeadZone: StoryObj = {
  parameters: withSource(source, 420),
  play: whenTested(async (context) => {
    await getStoryPad(context).move('Pad.LeftStick', 0.96, 0.28);
    await expectReadout('radial y', '0.28');
    await expectReadout('axial y', '0.00');
    await expectReadout('axial x', '0.94');
  }),
};
