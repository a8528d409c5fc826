import type { Meta, StoryObj } from '@storybook/react-vite';
import { TouchDPad } from 'react-game-input';
import { expectReadout, whenTested } from '../support/story.js';
import { ControlDemo, hero } from './ControlDemo.js';
import { holdRightEdge } from './hold-right-edge.js';

const meta = {
  title: 'Touch/TouchDPad',
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#on-screen-controls', gameInput: { pad: [] } },
  args: { diagonals: true, size: 132, corner: 'bottom-left', offset: [24, 24], show: 'always' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: { docs: { story: { height: 420 } } },
  render: (args) => (
    <ControlDemo title="TouchDPad" action="move">
      <TouchDPad map={hero} action="move" {...args} />
    </ControlDemo>
  ),
  play: whenTested(async (context) => {
    await holdRightEdge(context);
    await expectReadout('Action move', '1.00, 0.00');
  }),
};
