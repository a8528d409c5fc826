import type { Meta, StoryObj } from '@storybook/react-vite';
import { getStoryPad } from 'react-game-input/storybook';
import { expect, screen } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { Patience } from './patience/Patience.js';
import source from './patience/Patience.tsx?raw';

/**
 * A game made of Radix and dnd-kit, which a pad plays from the name to the win. It adds
 * `<PadNavigation cursor>`, `<OnScreenKeyboard>`, and a `<GameMenu>` in its dialogs.
 */
const meta = {
  title: 'Interface by pad/Card game',
  component: Patience,
  tags: ['autodocs'],
  parameters: { manual: 'menus.md#popups-and-component-kits', gameInput: { folded: false } },
} satisfies Meta;

export default meta;

export const PocketPatience: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async (context) => {
    await screen.findByLabelText('Your name');
    for (const control of ['Pad.DPadDown', 'Pad.DPadDown', 'Pad.South'] as const)
      await getStoryPad(context).tap(control);
    await eventually(() => expect(document.querySelector('.rgi-cursor')).toBeVisible());
  }),
};
