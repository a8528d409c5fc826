import { useRef, useState } from 'react';
import {
  InputProvider,
  axis,
  defineActionMap,
  useActionMap,
  useDevice,
  useGameLoop,
} from 'react-game-input';
import {
  Badge,
  Button,
  Canvas,
  Card,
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
import { webcam } from './webcam.js';
import './devices.css';

const catching = defineActionMap('catching', {
  slide: axis(['Webcam.Lean', { negative: 'ArrowLeft', positive: 'ArrowRight' }], {
    smoothing: 120,
  }),
});

const WIDTH = 560;
const HEIGHT = 340;

function Catcher({ hasCamera }: { hasCamera: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const world = useRef({ x: WIDTH / 2, starX: 120, starY: 60 });
  const [caught, setCaught] = useState(0);
  const [device, setDevice] = useState('nothing yet');
  const input = useActionMap(catching, { onPress: { slide: (event) => setDevice(event.device) } });

  useGameLoop(({ dt }) => {
    const it = world.current;
    it.x = clamp(it.x + input.read().slide.value * 480 * dt, 50, WIDTH - 50);
    it.starY += 90 * dt;
    if (it.starY > HEIGHT - 36) {
      if (Math.abs(it.starX - it.x) < 60) setCaught((count) => count + 1);
      it.starX = 40 + Math.random() * (WIDTH - 80);
      it.starY = 0;
    }
    const context = beginFrame(canvas.current);
    if (!context) return;
    fillCircle(context, it.starX, it.starY, 11, palette.amber);
    context.fillStyle = hasCamera ? palette.pink : palette.cyan;
    context.beginPath();
    context.roundRect(it.x - 50, HEIGHT - 28, 100, 12, 6);
    context.fill();
  });

  return (
    <Stage>
      <Canvas ref={canvas} label="A paddle under falling stars" width={WIDTH} height={HEIGHT} />
      <Hud>
        <Readout label="Caught">{caught}</Readout>
        <Readout label="Moved by">{device}</Readout>
      </Hud>
    </Stage>
  );
}

function Game() {
  const preview = useRef<HTMLCanvasElement>(null);
  const [isOn, setOn] = useState(false);
  const { send, error } = useDevice(webcam, { enabled: isOn });
  useGameLoop(() => send({ preview: preview.current }), { paused: !isOn });

  return (
    <div className="demo-beside">
      <Catcher hasCamera={isOn && !error} />
      <Card title="Camera">
        {isOn && !error && (
          <Stage>
            <canvas ref={preview} width={288} height={216} aria-hidden />
          </Stage>
        )}
        <Row>
          <Button aria-pressed={isOn} onClick={() => setOn(!isOn)}>
            Use the camera
          </Button>
          {error && <Badge tone="warn">No camera: {(error.cause as Error).message}</Badge>}
        </Row>
      </Card>
    </div>
  );
}

export function WebcamDemo() {
  return (
    <Page
      title="A device of your own"
      intro="Wave on your left or right to slide the paddle. The pictures never leave this page."
      hints={{ Slide: ['Wave', '←', '→'] }}
    >
      <InputProvider storageKey={null} onError={console.warn}>
        <Game />
      </InputProvider>
    </Page>
  );
}
