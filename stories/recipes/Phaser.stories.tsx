import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectReadout, whenTested, withSource } from '../support/story.js';
import { PhaserDemo } from './PhaserDemo.js';
import source from './orchard.ts?raw';

/** One hook connects the game to menus and recovery screens, and one function gives a scene its input. */
const meta = {
  title: 'Recipes/usePhaser',
  tags: ['autodocs'],
  parameters: { manual: 'engines.md#phaser' },
} satisfies Meta;

export default meta;

const orchardIn = (load: () => Promise<object>): StoryObj => ({
  parameters: withSource(source, 720),
  loaders: [async () => ({ engine: await load() })],
  render: (_, { loaded: { engine } }) => <PhaserDemo engine={engine.default ?? engine} />,
  play: whenTested(async ({ userEvent }) => {
    await expectReadout('Apples', '0');
    await userEvent.keyboard(' ');
    await expectReadout('Apples', '1');
  }),
});

export const Version4: StoryObj = orchardIn(() => import('phaser'));
// @ts-expect-error Phaser's types declare a module only under its own name.
export const Version3: StoryObj = orchardIn(() => import('phaser3'));
