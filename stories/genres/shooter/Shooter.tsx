import { useRef, useState } from 'react';
import {
  ARROWS,
  TouchStick,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useAutoPause,
  useGameLoop,
  vector,
} from 'react-game-input';
import { Canvas, Readout } from '../../support/index.js';
import { Cabinet, Deck, Legend, SIZE, Scores, Screen } from '../cabinet/Cabinet.js';
import { Menu, PauseButton, paused, type Phase } from '../cabinet/Menu.js';
import { draw } from './draw.js';
import { advance, createArena } from './rules.js';

const shooter = defineActionMap('twin-stick', {
  move: vector([WASD, 'Pad.LeftStick']),
  aim: vector(['Mouse.Position', ARROWS, 'Pad.RightStick'], { keepDirection: true }),
  fire: button(['Mouse.Left', 'Space', 'Pad.RightTrigger']),
});

function Game() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [phase, setPhase] = useState<Phase>('ready');
  const [arena, setArena] = useState(createArena);
  const [score, setScore] = useState(0);
  const [lives, setLives] = useState(arena.lives);
  const pause = () => setPhase(paused);

  const input = useActionMap(shooter, {
    // Where the ship is drawn in the window.
    origin() {
      const { left, top, width } = canvas.current?.getBoundingClientRect() ?? new DOMRect();
      return { x: left + (arena.ship.x * width) / SIZE, y: top + (arena.ship.y * width) / SIZE };
    },
  });
  useAutoPause(pause);

  useGameLoop(
    ({ dt }) => {
      const { move, aim, fire } = input.read();
      // A pushed stick fires by itself. A mouse aims without being held.
      if (arena.lives) advance(arena, move, aim, aim.held || fire.held || fire.pressed, dt);
      else setPhase('over');
    },
    {
      hz: 120,
      paused: phase !== 'playing',
      onFrame() {
        draw(canvas.current, arena);
        setScore(arena.score);
        setLives(arena.lives);
      },
    },
  );

  function play() {
    if (phase === 'over') setArena(createArena());
    setPhase('playing');
  }

  return (
    <>
      <Scores>
        <Readout label="Score">{score}</Readout>
        <Readout label="Lives">{lives}</Readout>
        <PauseButton onPause={pause} />
      </Scores>
      <Screen style={{ cursor: 'crosshair' }}>
        <Canvas ref={canvas} label="A ship in an arena" width={SIZE} height={SIZE} />
      </Screen>
      <Legend map={shooter} />
      <Deck>
        <TouchStick map={shooter} action="move" show="touch" floating size={124}>
          Move
        </TouchStick>
        <TouchStick
          map={shooter}
          action="aim"
          show="touch"
          floating
          size={124}
          corner="bottom-right"
        >
          Fire
        </TouchStick>
      </Deck>
      <Menu
        phase={phase}
        goal="Keep moving. Aim with the mouse and click, or fire with the arrows or the right stick."
        result={`${score} points`}
        maps={[shooter]}
        onPlay={play}
      />
    </>
  );
}

export function Shooter() {
  return (
    <Cabinet
      title="Twin-stick shooter"
      intro="One action aims by mouse, keys, stick or thumb, and keeps its direction when you let go."
    >
      <Game />
    </Cabinet>
  );
}
