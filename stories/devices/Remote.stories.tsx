import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { RemoteDemo } from './RemoteDemo.js';
import source from './RemoteDemo.tsx?raw';

/**
 * Remotes often leave `KeyboardEvent.code` empty. Their arrows, OK and back keys still reach the
 * arrow keys, `Enter` and `Escape`, and can be held.
 */
const meta = {
  title: 'Devices/Television remotes',
  component: RemoteDemo,
  tags: ['autodocs'],
  parameters: { manual: 'devices.md#television-remotes', gameInput: { pad: [] } },
} satisfies Meta;

export default meta;

export const Painting: StoryObj = {
  parameters: withSource(source, 620),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'OK' }));
    await expectReadout('Dots', '1');
    await userEvent.click(canvas.getByRole('button', { name: 'Back' }));
    await expectReadout('Dots', '0');
  }),
};
