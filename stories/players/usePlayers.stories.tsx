import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { eventually, frames, whenTested, withSource } from '../support/story.js';
import { LobbyDemo } from './LobbyDemo.js';
import source from './LobbyDemo.tsx?raw';

/** A `<PlayerScope>` for each seat makes the hooks inside read that player's devices. */
const meta = {
  title: 'Players/usePlayers',
  component: LobbyDemo,
  tags: ['autodocs'],
  parameters: { manual: 'players.md#the-lobby' },
} satisfies Meta;

export default meta;

export const FourPlayers: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async ({ canvas, userEvent }) => {
    const region = (name: string) => canvas.getByRole('region', { name });
    const expectSeat = (seat: number, text: string) =>
      eventually(() => expect(region(`Player ${seat}`)).toHaveTextContent(text));
    async function click(where: string, name: string) {
      await userEvent.click(within(region(where)).getByRole('button', { name }));
      await frames(4);
    }

    await click('Simulated PlayStation pad', 'South');
    await expectSeat(1, 'PlayStation pad');
    await click('Simulated Xbox pad', 'South');
    await expectSeat(2, 'Xbox pad');
    await click('Player 1', 'Swap');
    await expectSeat(2, 'PlayStation pad');

    await click('Simulated PlayStation pad', 'Unplug');
    await eventually(() => expect(screen.getByRole('alertdialog')).toHaveTextContent('Player 2'));
    await click('Simulated PlayStation pad', 'Plug in');
    await eventually(() => expect(screen.queryByRole('alertdialog')).toBeNull());

    await click('Simulated PlayStation pad', 'North');
    await eventually(() => canvas.getByText('Bag of player 2'));
    await click('Simulated Xbox pad', 'North');
    await eventually(() => canvas.getByText('Bag of player 1'));
  }),
};
