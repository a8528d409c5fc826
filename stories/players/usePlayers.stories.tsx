import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect, screen, within } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { LobbyDemo } from './LobbyDemo.js';
import source from './LobbyDemo.tsx?raw';

/** A `<PlayerScope>` for each seat makes the hooks inside read that player's devices. */
const meta = {
  title: 'Players/usePlayers',
  component: LobbyDemo,
  tags: ['autodocs'],
  parameters: {
    manual: 'players.md#the-lobby',
    gameInput: { pad: ['xbox', 'playstation', 'nintendo'], folded: false },
  },
} satisfies Meta;

export default meta;

export const FourPlayers: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async (context) => {
    const { canvas, userEvent } = context;
    const [xbox, playStation] = [getStoryPad(context), getStoryPad(context, 1)];
    const seat = (number: number) => canvas.getByRole('region', { name: `Player ${number}` });
    const expectSeat = (number: number, text: string) =>
      eventually(() => expect(seat(number)).toHaveTextContent(text));

    await playStation.tap('Pad.South');
    await expectSeat(1, 'PlayStation pad');
    await xbox.tap('Pad.South');
    await expectSeat(2, 'Xbox pad');
    await userEvent.click(within(seat(1)).getByRole('button', { name: 'Swap' }));
    await expectSeat(2, 'PlayStation pad');

    await playStation.disconnect();
    await eventually(() => expect(screen.getByRole('alertdialog')).toHaveTextContent('Player 2'));
    await playStation.connect();
    await eventually(() => expect(screen.queryByRole('alertdialog')).toBeNull());

    await playStation.tap('Pad.North');
    await eventually(() => canvas.getByText('Bag of player 2'));
    await xbox.tap('Pad.North');
    await eventually(() => canvas.getByText('Bag of player 1'));
  }),
};
