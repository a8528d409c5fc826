import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { plugSimulatedPad } from '../support/simulated-pad.js';
import { eventually, frames, whenTested, withSource } from '../support/story.js';
import { Patience } from './patience/Patience.js';
import source from './patience/Patience.tsx?raw';

/**
 * A game made of Radix and dnd-kit, which a pad plays from the name to the win. It adds
 * `<VirtualCursor>`, `<OnScreenKeyboard>`, and `useMenuNavigation` in its dialogs.
 */
const meta = {
  title: 'Interface by pad/Card game',
  component: Patience,
  tags: ['autodocs'],
  parameters: { manual: 'menus.md#popups-and-component-kits' },
} satisfies Meta;

export default meta;

export const PocketPatience: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async () => {
    const pad = plugSimulatedPad();
    try {
      await screen.findByLabelText('Your name');
      for (const name of ['DPadDown', 'DPadDown', 'South'] as const) {
        await frames();
        pad.press(name);
        await frames();
        pad.release(name);
      }
      await eventually(() => expect(document.querySelector('.rgi-cursor')).toBeVisible());
    } finally {
      pad.unplug();
    }
  }),
};
