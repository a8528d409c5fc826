import type { Meta, StoryObj } from '@storybook/react-vite';
import { TouchControls } from 'react-game-input';
import { expectReadout, whenTested } from '../support/story.js';
import { GeneratedDemo } from './GeneratedDemo.js';
import { SAMPLE_MAPS } from './sample-maps.js';

const meta = {
  title: 'Touch/TouchControls',
  tags: ['autodocs'],
  parameters: { manual: 'touch.md#generated-controls', gameInput: { pad: [] } },
  args: { show: 'always' },
} satisfies Meta;

export default meta;

const storyOf = (genre: keyof typeof SAMPLE_MAPS, label: string): StoryObj => ({
  parameters: { docs: { story: { height: 500 } } },
  render: (args) => (
    <GeneratedDemo
      title="TouchControls"
      intro="These controls are made from the action map alone. Work them with a finger or the mouse."
      map={SAMPLE_MAPS[genre]}
    >
      <TouchControls maps={[SAMPLE_MAPS[genre]]} {...args} />
    </GeneratedDemo>
  ),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: label }));
    await expectReadout('Last action', label.toLowerCase());
  }),
});

export const RolePlaying = storyOf('rpg', 'Talk');
export const FallingBlocks = storyOf('blocks', 'Rotate');
export const TwinStick = storyOf('twinStick', 'Bomb');
export const FirstPerson = storyOf('firstPerson', 'Jump');
