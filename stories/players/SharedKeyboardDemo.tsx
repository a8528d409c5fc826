import { useRef, useState } from 'react';
import {
  ARROWS,
  ActionPrompt,
  PlayerScope,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import {
  Canvas,
  Card,
  Grid,
  Hud,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
} from '../support/index.js';
import { COLORS, HEIGHT, WIDTH, advance, createBout, draw, steer, type Wrestler } from './sumo.js';

const sumo = defineActionMap(
  'sumo',
  { move: vector([WASD, 'Pad.LeftStick']), dash: button(['Space', 'Pad.South']) },
  {
    // Each seat has its half of the keyboard, and keeps the pad's bindings.
    players: [
      { move: [WASD], dash: ['Space'] },
      { move: [ARROWS], dash: ['Enter'] },
    ],
  },
);

/** It names no player: its map and its prompts are those of the scope around it. */
function Corner({ wrestler, title }: { wrestler: Wrestler; title: string }) {
  const input = useActionMap(sumo);
  useGameLoop(
    ({ dt }) => {
      const { move, dash } = input.read();
      steer(wrestler, move, dash.pressed, dt);
    },
    { hz: 120 },
  );
  return (
    <Card title={title}>
      <Row>
        <span>
          Move <ActionPrompt map={sumo} action="move" />
        </span>
        <span>
          Dash <ActionPrompt map={sumo} action="dash" />
        </span>
      </Row>
    </Card>
  );
}

const NAMES = ['Blue', 'Pink'];

/** `player` is Blue's seat, and Pink has the other. */
export function SharedKeyboardDemo({ player }: { player: 0 | 1 }) {
  const seats = [player, 1 - player];
  const canvas = useRef<HTMLCanvasElement>(null);
  const [bout] = useState(createBout);
  const [wins, setWins] = useState([0, 0]);

  useGameLoop(
    ({ dt }) => {
      const winner = advance(bout, dt);
      if (winner !== undefined) setWins((old) => old.map((n, i) => (i === winner ? n + 1 : n)));
    },
    { hz: 120, onFrame: () => draw(beginFrame(canvas.current), bout) },
  );

  return (
    <Page
      title="Two on one keyboard"
      intro="Fetch a friend, and push them out of the ring. A dash hits hard, but one that misses may take you over the edge."
    >
      <Stage>
        <Canvas ref={canvas} label="Two wrestlers in a ring" width={WIDTH} height={HEIGHT} />
        <Hud style={{ justifyContent: 'space-between' }}>
          {wins.map((count, side) => (
            <Readout key={side} label={`${NAMES[side]} wins`} style={{ color: COLORS[side] }}>
              {count}
            </Readout>
          ))}
        </Hud>
      </Stage>
      <Grid>
        {bout.map((wrestler, side) => (
          <PlayerScope key={side} player={seats[side]}>
            <Corner wrestler={wrestler} title={`${NAMES[side]}, in seat ${seats[side]}`} />
          </PlayerScope>
        ))}
      </Grid>
    </Page>
  );
}
