import type { Meta, StoryObj } from '@storybook/react-vite';
import { TouchButton } from 'react-game-input';
import { expectReadout, whenTested } from '../support/story.js';
import { ControlDemo, hero } from './ControlDemo.js';
import { holdRightEdge } from './hold-right-edge.js';

const meta = {
  title: 'Touch/TouchButton',
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#on-screen-controls', gameInput: { pad: [] } },
  args: { children: 'Jump', size: 72, corner: 'bottom-right', offset: [24, 24], show: 'always' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: { docs: { story: { height: 420 } } },
  render: (args) => (
    <ControlDemo title="TouchButton" action="jump">
      <TouchButton map={hero} action="jump" {...args} />
    </ControlDemo>
  ),
  play: whenTested(async (context) => {
    await holdRightEdge(context);
    await expectReadout('Action jump', 'held');
  }),
};
