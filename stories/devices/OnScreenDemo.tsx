import { useRef, useState } from 'react';
import {
  ARROWS,
  TouchButton,
  TouchDPad,
  TouchStick,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import {
  Button,
  Canvas,
  Hud,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
  clamp,
  fillCircle,
  palette,
} from '../support/index.js';
import './devices.css';
import { useStageSize } from './useStageSize.js';

const arena = defineActionMap('arena', {
  move: vector([WASD, 'Pad.LeftStick']),
  aim: vector([ARROWS, 'Pad.RightStick']),
  fire: button(['Space', 'Pad.RightTrigger'], { repeat: { delay: 150, interval: 150 } }),
});

const KINDS = ['Fixed stick', 'Floating stick', 'D-pad'] as const;

function Arena() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useStageSize(canvas);
  // Places are measured from the middle, so that they hold when the phone is turned.
  const world = useRef({
    x: 0,
    y: -50,
    angle: 0,
    shots: [] as { x: number; y: number; angle: number }[],
  });
  const [fired, setFired] = useState(0);
  const input = useActionMap(arena);

  useGameLoop(({ dt }) => {
    const { move, aim, fire } = input.read();
    const it = world.current;
    if (!width) return;
    it.x = clamp(it.x + move.x * 240 * dt, 16 - width / 2, width / 2 - 16);
    it.y = clamp(it.y + move.y * 240 * dt, 16 - height / 2, height / 2 - 16);
    if (aim.held) it.angle = Math.atan2(aim.y, aim.x);
    if (fire.pressed) {
      it.shots = [...it.shots.slice(-15), { x: it.x, y: it.y, angle: it.angle }];
      setFired((count) => count + 1);
    }

    const context = beginFrame(canvas.current);
    if (!context) return;
    for (let x = 20; x < width; x += 40)
      for (let y = 10; y < height; y += 40) fillCircle(context, x, y, 1.5, palette.dim);
    context.translate(width / 2, height / 2);
    for (const shot of it.shots) {
      shot.x += Math.cos(shot.angle) * 520 * dt;
      shot.y += Math.sin(shot.angle) * 520 * dt;
      fillCircle(context, shot.x, shot.y, 4, palette.amber);
    }
    fillCircle(context, it.x, it.y, 15, palette.cyan);
    fillCircle(
      context,
      it.x + Math.cos(it.angle) * 24,
      it.y + Math.sin(it.angle) * 24,
      5,
      palette.pink,
    );
  });

  return (
    <>
      <Canvas ref={canvas} label="An arena" width={width} height={height} />
      <Hud>
        <Readout label="Shots">{fired}</Readout>
      </Hud>
    </>
  );
}

export function OnScreenDemo() {
  const [kind, setKind] = useState<(typeof KINDS)[number]>('Fixed stick');
  const [onlyForTouch, setOnlyForTouch] = useState(false);
  const show = onlyForTouch ? 'touch' : 'always';
  return (
    <Page
      title="On-screen controls"
      intro="Each control names an action and follows its own finger. A mouse can work them too."
      hints={{ Move: ['W', 'A', 'S', 'D'], Aim: ['←', '↑', '↓', '→'], Fire: ['Space'] }}
    >
      <Stage className="demo-stage demo-touch-stage">
        <Arena />
        {kind === 'D-pad' ? (
          <TouchDPad map={arena} action="move" show={show} />
        ) : (
          <TouchStick map={arena} action="move" show={show} floating={kind === 'Floating stick'} />
        )}
        <TouchStick map={arena} action="aim" show={show} corner="bottom-right" />
        <TouchButton map={arena} action="fire" show={show} offset={[24, 176]} />
      </Stage>
      <Row>
        {KINDS.map((name) => (
          <Button key={name} aria-pressed={name === kind} onClick={() => setKind(name)}>
            {name}
          </Button>
        ))}
        <Button aria-pressed={onlyForTouch} onClick={() => setOnlyForTouch(!onlyForTouch)}>
          Only while touch is in use
        </Button>
      </Row>
    </Page>
  );
}
