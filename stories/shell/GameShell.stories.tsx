import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, type CSSProperties } from 'react';
import { GameShell } from 'react-game-input';
import { getStoryPad } from 'react-game-input/storybook';
import { expect } from 'storybook/test';
import { Game } from '../examples/GameShell.js';
import { flight } from '../start/flight.js';
import { Game as Asteroids } from '../start/Ship.js';
import { exampleStory } from '../support/example-story.js';
import { Page, Stage } from '../support/index.js';
import { eventually, whenTested } from '../support/story.js';

const meta = {
  title: 'Shell/GameShell',
  tags: ['autodocs'],
  parameters: { manual: 'shell.md' },
} satisfies Meta;

export default meta;

export const Example: StoryObj = {
  args: { hints: true },
  ...exampleStory(Game, 'A map, a loop and the shell', 'Fly, then press Escape or Start.'),
  parameters: { docs: { story: { height: 480 } } },
  play: whenTested(async (context) => {
    await getStoryPad(context).tap('Pad.Start');
    await eventually(() => expect(context.canvas.getByText('Resume')).toHaveFocus());
  }),
};

const AMBER = {
  '--rgi-font': 'Georgia, serif',
  '--rgi-accent': '#ffc56b',
  '--rgi-on-accent': '#1a1200',
  '--rgi-well': '#1b0f24',
  '--rgi-control': '#33203f',
  '--rgi-control-radius': 0,
} as CSSProperties;

function Embedded() {
  const frame = useRef<HTMLDivElement>(null);
  return (
    <Page
      title="In a page, with its own look"
      intro="The shell keeps to its target, and takes its look from six CSS variables."
    >
      <Stage ref={frame} style={AMBER}>
        <GameShell
          name="amber"
          maps={[flight]}
          target={frame}
          menu={
            <label>
              Music <input type="range" step={10} />
            </label>
          }
        >
          <Asteroids />
        </GameShell>
      </Stage>
    </Page>
  );
}

export const InAPage: StoryObj = {
  render: () => <Embedded />,
  parameters: { docs: { story: { height: 640 } } },
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('img'));
    await eventually(() => expect(canvas.queryByText(/Click or tap/)).toBeNull());
    await userEvent.keyboard('[Escape]');
    await eventually(() => expect(canvas.getByLabelText('Music')).toBeVisible());
  }),
};
