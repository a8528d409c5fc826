import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { button, defineActionMap, useActionMap, useActionPrompt } from 'react-game-input';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';

const hero = defineActionMap('hero', { jump: button(['Space', 'Mouse.Left', 'Pad.South']) });

function Hero() {
  const [jumps, setJumps] = useState(0);
  useActionMap(hero, { onPress: { jump: () => setJumps((count) => count + 1) } });
  return (
    <output aria-label="Hero">
      {jumps} jumps with {useActionPrompt(hero, 'jump')}
    </output>
  );
}

const meta = { title: 'Hero', component: Hero, tags: ['autodocs'] } satisfies Meta<typeof Hero>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Clicked: Story = { parameters: { gameInput: { pad: 'playstation' } } };

export const Played: Story = {
  parameters: { gameInput: { pad: ['xbox', 'nintendo'] } },
  async play(context) {
    const status = context.canvas.getByLabelText('Hero');
    await getStoryPad(context).tap('Pad.South');
    await expect(status).toHaveTextContent('1 jumps with A');
    await getStoryPad(context, 1).tap('Pad.South');
    await expect(status).toHaveTextContent('2 jumps with B');
    document.title = 'Played to the end';
  },
};

export const Mistaken: Story = { tags: ['!autodocs'], parameters: { gameInput: { pad: 'ps5' } } };
