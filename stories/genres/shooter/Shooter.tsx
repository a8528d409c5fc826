import { useRef, useState } from 'react';
import {
  GameShell,
  ARROWS,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import { Canvas, Readout } from '../../support/index.js';
import { Arcade, SIZE, Scores, Screen, TitleCard, type Phase } from '../../support/arcade.js';
import { draw } from './draw.js';
import { advance, createArena } from './rules.js';

const shooter = defineActionMap('twin-stick', {
  move: vector([WASD, 'Pad.LeftStick']),
  aim: vector(['Mouse.Position', ARROWS, 'Pad.RightStick'], { keepDirection: true }),
  // A thumb fires by aiming, so it needs no button.
  fire: button(['Mouse.Left', 'Space', 'Pad.RightTrigger'], { touch: false }),
});

function Game() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [phase, setPhase] = useState<Phase>('ready');
  const [arena, setArena] = useState(createArena);
  const [score, setScore] = useState(0);
  const [lives, setLives] = useState(arena.lives);

  const input = useActionMap(shooter, {
    enabled: phase === 'playing',
    // Where the ship is drawn in the window.
    origin() {
      const { left, top, width } = canvas.current?.getBoundingClientRect() ?? new DOMRect();
      return { x: left + (arena.ship.x * width) / SIZE, y: top + (arena.ship.y * width) / SIZE };
    },
  });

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
      </Scores>
      <Screen style={{ cursor: 'crosshair' }}>
        <Canvas ref={canvas} label="A ship in an arena" width={SIZE} height={SIZE} />
      </Screen>
      <TitleCard
        phase={phase}
        goal="Keep moving. Aim with the mouse and click, or fire with the arrows or the right stick."
        result={`${score} points`}
        onPlay={play}
      />
    </>
  );
}

export const Shooter = () => (
  <GameShell name="twin-stick" maps={[shooter]} hints>
    <Arcade title="Twin-stick shooter">
      <Game />
    </Arcade>
  </GameShell>
);
