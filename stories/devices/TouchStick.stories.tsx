import type { Meta, StoryObj } from '@storybook/react-vite';
import { TouchStick } from 'react-game-input';
import { expectReadout, whenTested } from '../support/story.js';
import { ControlDemo, hero } from './ControlDemo.js';
import { holdRightEdge } from './hold-right-edge.js';

const meta = {
  title: 'Touch/TouchStick',
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#on-screen-controls', gameInput: { pad: [] } },
  args: { floating: false, size: 132, corner: 'bottom-left', offset: [24, 24], show: 'always' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: { docs: { story: { height: 420 } } },
  render: (args) => (
    <ControlDemo title="TouchStick" action="move">
      <TouchStick map={hero} action="move" {...args} />
    </ControlDemo>
  ),
  play: whenTested(async (context) => {
    await holdRightEdge(context);
    await expectReadout('Action move', '1.00, 0.00');
  }),
};
