import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { GamepadsDemo } from './GamepadsDemo.js';
import source from './GamepadsDemo.tsx?raw';

const meta = {
  title: 'Hooks/useGamepads',
  component: GamepadsDemo,
  tags: ['autodocs'],
  parameters: { manual: 'hooks.md' },
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 580),
  play: whenTested(async ({ canvas, userEvent }) => {
    const plugs = canvas.getAllByRole('button');
    for (const plug of plugs) await userEvent.click(plug);
    await expectReadout('Connected', '2');
    for (const plug of plugs) await userEvent.click(plug);
    await expectReadout('Connected', '0');
  }),
};
