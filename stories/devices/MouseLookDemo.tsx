import { useRef, useState } from 'react';
import {
  button,
  defineActionMap,
  delta,
  useActionMap,
  useGameLoop,
  usePointerLock,
} from 'react-game-input';
import {
  Badge,
  Button,
  Canvas,
  Hud,
  Overlay,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
  clamp,
  fillCircle,
  palette,
} from '../support/index.js';

const gallery = defineActionMap('gallery', {
  look: delta(['Mouse.Move', 'Pad.RightStick']),
  fire: button(['Mouse.Left', 'Pad.RightTrigger']),
});

const WIDTH = 880;
const HEIGHT = 400;
/** A full turn, in pixels of mouse travel. */
const TURN = 2400;
const COLORS = [palette.pink, palette.amber, palette.cyan, palette.green];
const INVITATIONS = {
  unlocked: 'Click to look around',
  requesting: 'Locking…',
  cooldown: 'The browser needs a moment…',
  denied: 'The browser refused. Click to try again.',
};

const wrap = (x: number) => x - Math.round(x / TURN) * TURN;

export function MouseLookDemo() {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useRef({ x: 0, y: 0 });
  const balloons = useRef(
    Array.from({ length: 16 }, (_, i) => ({ x: i * 150 + 70, y: Math.sin(i * 2.4) * 90 - 50 })),
  );
  const [popped, setPopped] = useState(0);
  const [pausedBy, setPausedBy] = useState('nothing yet');
  const [fullscreen, setFullscreen] = useState(false);
  const { status, isRaw } = usePointerLock({
    target: stage,
    fullscreen,
    onUnlock: ({ reason }) => setPausedBy(reason),
  });
  const input = useActionMap(gallery);

  useGameLoop(({ dt }) => {
    const { look, fire } = input.read();
    const eye = camera.current;
    eye.x += look.x;
    eye.y = clamp(eye.y + look.y, -260, 160);

    const context = beginFrame(canvas.current);
    if (!context) return;
    context.translate(WIDTH / 2, HEIGHT / 2);
    context.fillStyle = '#171b3a';
    context.fillRect(-WIDTH / 2, 110 - eye.y, WIDTH, HEIGHT);
    balloons.current.forEach((balloon, index) => {
      const x = wrap(balloon.x - eye.x);
      const y = balloon.y - eye.y;
      if (fire.pressed && Math.hypot(x, y) < 26) {
        balloon.y = 500;
        setPopped((count) => count + 1);
      }
      balloon.y += (Math.sin(index * 2.4) * 90 - 50 - balloon.y) * dt * 0.4;
      context.fillStyle = palette.dim;
      context.fillRect(x - 1, y, 2, 70);
      fillCircle(context, x, y, 24, COLORS[index % COLORS.length]!);
    });
    if (status === 'locked') fillCircle(context, 0, 0, 3, palette.white);
  });

  return (
    <Page
      title="Mouse look"
      intro="Turn all the way round and pop the balloons. The click that locks fires no shot."
      hints={{ Look: ['Mouse'], Fire: ['Click'], Pause: ['Esc'] }}
    >
      <Stage ref={stage}>
        <Canvas ref={canvas} label="Balloons all around" width={WIDTH} height={HEIGHT} />
        {status !== 'locked' && status !== 'unsupported' && (
          <Overlay>{INVITATIONS[status]}</Overlay>
        )}
        <Hud>
          <Readout label="Popped">{popped}</Readout>
          <Readout label="Status">{status}</Readout>
        </Hud>
      </Stage>
      <Row>
        <Button aria-pressed={fullscreen} onClick={() => setFullscreen(!fullscreen)}>
          Fullscreen with the lock
        </Button>
        <Badge>Last paused by: {pausedBy}</Badge>
        {isRaw && <Badge tone="good">Raw movement</Badge>}
      </Row>
    </Page>
  );
}
