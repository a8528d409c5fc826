import { useRef, useState } from 'react';
import { useActionMap, useGameLoop, useInputFocus } from 'react-game-input';
import { Canvas, Hud, Overlay, Page, Readout, Stage, beginFrame } from '../support/index.js';
import { draw } from './draw.js';
import { flight } from './flight.js';
import { HEIGHT, WIDTH, advance, createWorld } from './world.js';

/** How long the mouse keeps the aim after it last moved or fired, in milliseconds. */
const MOUSE_AIM_MS = 2000;

function Game({ paused }: { paused: boolean }) {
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
    advance(world, orders, paused ? 0 : dt);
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

export function Ship() {
  const focused = useInputFocus();
  return (
    <Page
      title="Fly the ship"
      intro="One action map serves keyboard, mouse and gamepad. Use any of them, or all at once."
      hints={{
        Move: ['WASD', 'Arrows', 'Left stick'],
        Aim: ['Mouse', 'Right stick'],
        Boost: ['Shift', 'LT'],
        Fire: ['Space', 'Click', 'RT'],
        'Nova (hold)': ['E', 'Right click', 'RB'],
      }}
    >
      <Stage>
        <Game paused={!focused} />
        {!focused && <Overlay>Click to play</Overlay>}
      </Stage>
    </Page>
  );
}
