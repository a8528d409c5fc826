import { useRef, useState } from 'react';
import { GameShell, useActionMap, useGameLoop } from 'react-game-input';
import 'react-game-input/styles.css';
import {
  Button,
  Canvas,
  Hud,
  Note,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
} from '../support/index.js';
import { draw } from './draw.js';
import { flight } from './flight.js';
import { HEIGHT, WIDTH, advance, createWorld } from './world.js';
import './ship.css';

/** How long the mouse keeps the aim after it last moved or fired, in milliseconds. */
const MOUSE_AIM_MS = 2000;

export function Game() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const mouseAimEnds = useRef(0);
  const [world] = useState(createWorld);
  const [score, setScore] = useState(0);
  const [shots, setShots] = useState(0);
  const [wave, setWave] = useState(1);

  const aimWithMouse = () => (mouseAimEnds.current = performance.now() + MOUSE_AIM_MS);

  const input = useActionMap(flight, {
    toWorld({ x, y }) {
      const { left, top, width } =
        canvas.current?.getBoundingClientRect() ?? new DOMRect(0, 0, WIDTH);
      return { x: ((x - left) * WIDTH) / width, y: ((y - top) * WIDTH) / width };
    },
    onChange: { cursor: aimWithMouse },
    onPress: { fire: ({ device }) => device === 'mouse' && aimWithMouse() },
  });

  useGameLoop(({ dt, time }) => {
    const { move, aim, cursor, fire, boost, nova } = input.read();

    let heading;
    if (aim.held) heading = Math.atan2(aim.y, aim.x);
    else if (time < mouseAimEnds.current)
      heading = Math.atan2(cursor.y - world.ship.y, cursor.x - world.ship.x);
    else if (move.held) heading = Math.atan2(move.y, move.x);

    const orders = { move, heading, boost: boost.held, fire: fire.pressed, nova: nova.pressed };
    advance(world, orders, dt);
    setScore(world.score);
    setShots(world.shotsFired);
    setWave(world.wave);

    const context = beginFrame(canvas.current);
    if (context) draw(context, world, nova.held ? 0 : nova.progress);
  });

  return (
    <>
      <Canvas ref={canvas} label="A ship among asteroids" width={WIDTH} height={HEIGHT} />
      <Hud>
        <Readout label="Score">{score}</Readout>
        <Readout label="Wave">{wave}</Readout>
        <Readout label="Shots">{shots}</Readout>
      </Hud>
    </>
  );
}

const WRAPPED = '<GameShell name="ship" maps={[flight]} hints><Game /></GameShell>';
const WITH = 'Press Escape or Start to pause and rebind. On a phone, it has touch controls.';
const WITHOUT =
  'WASD flies, the mouse aims, Space fires, and a pad works too. But it cannot be paused, rebound or played by touch.';

export function Ship() {
  const [hasShell, setHasShell] = useState(true);
  const game = (
    <Stage data-ship>
      <Game />
    </Stage>
  );
  return (
    <Page title="Fly the ship" intro={<code>{hasShell ? WRAPPED : '<Game />'}</code>}>
      <Row>
        <Button onClick={() => setHasShell(!hasShell)}>
          {hasShell ? 'Take the shell off' : 'Put the shell on'}
        </Button>
        <Note>{hasShell ? WITH : WITHOUT}</Note>
      </Row>
      {hasShell ? (
        <GameShell name="ship" maps={[flight]} hints>
          {game}
        </GameShell>
      ) : (
        game
      )}
    </Page>
  );
}
