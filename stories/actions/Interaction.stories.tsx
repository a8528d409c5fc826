import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { BreakFreeDemo } from './BreakFreeDemo.js';
import source from './BreakFreeDemo.tsx?raw';

/** `defineInteraction` makes your own rule for when a button presses, as `hold` and `tap` are. */
const meta = {
  title: 'Actions/Your own interaction',
  component: BreakFreeDemo,
  tags: ['autodocs'],
  parameters: { manual: 'actions.md#your-own-interaction' },
} satisfies Meta;

export default meta;

export const BreakFree: StoryObj = {
  parameters: withSource(source, 560),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[Space]'.repeat(7));
    await expectReadout('Escapes', '0');
    // A few more than the one that is missing, since a busy machine lets some strength drain.
    await userEvent.keyboard('[Space]'.repeat(7));
    await expectReadout('Escapes', '1');
  }),
};
