import { useRef, useState } from 'react';
import {
  ARROWS,
  defineActionMap,
  useActionMap,
  useActionSelector,
  useGameLoop,
  useTilt,
  vector,
} from 'react-game-input';
import {
  Badge,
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

const table = defineActionMap('table', { lean: vector(['Tilt.Lean', ARROWS, 'Pad.LeftStick']) });

const WIDTH = 720;
const HEIGHT = 380;
const RADIUS = 18;
const STATUS = {
  prompt: 'Needs your permission',
  waiting: 'Waiting for the sensor',
  active: 'Tilt is on',
  denied: 'Permission denied: use the arrows',
  unsupported: 'No sensor here: use the arrows',
};

function Lean() {
  const text = useActionSelector(table, ({ lean }) => `${lean.x.toFixed(1)}, ${lean.y.toFixed(1)}`);
  return <Readout label="Lean">{text}</Readout>;
}

export function TiltDemo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const marble = useRef({ x: WIDTH / 2, y: HEIGHT / 2, speedX: 0, speedY: 0 });
  const [holes, setHoles] = useState(0);
  const tilt = useTilt();
  const input = useActionMap(table);

  useGameLoop(({ dt }) => {
    const { lean } = input.read();
    const it = marble.current;
    it.speedX += (lean.x * 900 - it.speedX) * dt;
    it.speedY += (lean.y * 900 - it.speedY) * dt;
    const x = it.x + it.speedX * dt;
    const y = it.y + it.speedY * dt;
    it.x = clamp(x, RADIUS, WIDTH - RADIUS);
    it.y = clamp(y, RADIUS, HEIGHT - RADIUS);
    if (it.x !== x) it.speedX *= -0.5;
    if (it.y !== y) it.speedY *= -0.5;
    const holeX = WIDTH / 2 + Math.cos(holes * 2.4 - 0.6) * 270;
    const holeY = HEIGHT / 2 + Math.sin(holes * 2.4 - 0.6) * 130;
    if (Math.hypot(it.x - holeX, it.y - holeY) < RADIUS) setHoles(holes + 1);

    const context = beginFrame(canvas.current);
    if (!context) return;
    for (let dotX = 20; dotX < WIDTH; dotX += 40)
      for (let dotY = 10; dotY < HEIGHT; dotY += 40)
        fillCircle(context, dotX, dotY, 1.5, palette.dim);
    fillCircle(context, holeX, holeY, 27, palette.green);
    fillCircle(context, holeX, holeY, 23, '#000');
    fillCircle(context, it.x, it.y, RADIUS, palette.violet);
    fillCircle(context, it.x - 6, it.y - 6, 5, palette.white);
  });

  return (
    <Page
      title="Tilt"
      intro="Tip your phone to roll the marble into the hole. However you hold it at first is level."
      hints={{ Roll: ['Tilt', '←', '↑', '↓', '→'] }}
    >
      <Stage>
        <Canvas ref={canvas} label="A marble on a table" width={WIDTH} height={HEIGHT} />
        <Hud>
          <Readout label="Holes">{holes}</Readout>
          <Lean />
        </Hud>
      </Stage>
      <Row>
        <Badge tone={tilt.status === 'active' ? 'good' : 'warn'}>{STATUS[tilt.status]}</Badge>
        {tilt.status === 'prompt' && (
          <Button primary onClick={tilt.request}>
            Allow tilt
          </Button>
        )}
        {tilt.status === 'active' && <Button onClick={tilt.recenter}>Make this level</Button>}
      </Row>
    </Page>
  );
}
