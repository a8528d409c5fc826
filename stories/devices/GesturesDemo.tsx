import { useRef } from 'react';
import {
  InputProvider,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useGameLoop,
  useTouch,
} from 'react-game-input';
import {
  Canvas,
  Card,
  Log,
  Page,
  Stage,
  beginFrame,
  clamp,
  fillCircle,
  palette,
  useLog,
} from '../support/index.js';
import './devices.css';
import { useStageSize } from './useStageSize.js';

const chart = defineActionMap('chart', {
  pan: delta(['Touch.Drag', 'Touch.Pan', 'Mouse.Left+Mouse.Move']),
  zoom: delta(['Touch.Pinch']),
  turn: delta(['Touch.Rotate']),
  reset: button(['Touch.DoubleTap', 'Mouse.DoubleClick']),
  tap: button('Touch.Tap'),
  hold: button('Touch.LongPress'),
  swipe: button(['Touch.SwipeUp', 'Touch.SwipeDown', 'Touch.SwipeLeft', 'Touch.SwipeRight']),
});

/** The place is a share of the stage, so that it holds when the phone is turned. */
const HOME = { x: 0.5, y: 0.5, scale: 1, angle: 0 };
const PLANETS = [palette.cyan, palette.green, palette.pink, palette.violet];

function StarChart({ log }: { log: (text: string) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useStageSize(canvas);
  const view = useRef({ ...HOME });
  const fingers = useTouch();
  const report = ({ control }: { control: string }) => log(control);
  const input = useActionMap(chart, {
    onPress: { tap: report, hold: report, swipe: report, reset: report },
  });

  useGameLoop(() => {
    const { pan, zoom, turn, reset } = input.read();
    const context = beginFrame(canvas.current);
    if (!context || !width) return;
    const it = view.current;
    it.x = clamp(it.x + pan.x / width, 0, 1);
    it.y = clamp(it.y + pan.y / height, 0, 1);
    it.scale = clamp(it.scale * Math.exp(zoom.x), 0.4, 4);
    it.angle += turn.x;
    if (reset.pressed) Object.assign(it, HOME);

    const sun = { x: it.x * width, y: it.y * height };
    fillCircle(context, sun.x, sun.y, 24 * it.scale, palette.amber);
    context.strokeStyle = palette.dim;
    context.lineWidth = 2;
    PLANETS.forEach((color, index) => {
      const orbit = (60 + index * 40) * it.scale;
      const angle = it.angle + index * 2.1;
      context.beginPath();
      context.arc(sun.x, sun.y, orbit, 0, Math.PI * 2);
      context.stroke();
      fillCircle(
        context,
        sun.x + Math.cos(angle) * orbit,
        sun.y + Math.sin(angle) * orbit,
        (8 + index * 2) * it.scale,
        color,
      );
    });
    for (const { x, y } of fingers) fillCircle(context, x, y, 32, '#ffffff40');
  });

  return <Canvas ref={canvas} label="A star chart" width={width} height={height} />;
}

export function GesturesDemo() {
  const stage = useRef<HTMLDivElement>(null);
  const [lines, log] = useLog();
  return (
    <Page
      title="Gestures"
      intro="Drag, pinch and twist the chart. The page around it still scrolls. On a laptop, click the chart and pinch the trackpad."
      hints={{ Move: ['Drag'], Zoom: ['Pinch'], Turn: ['Two fingers'], Reset: ['Double tap'] }}
    >
      <InputProvider target={stage} storageKey={null}>
        <Stage ref={stage} className="demo-stage demo-touch-stage">
          <StarChart log={log} />
        </Stage>
      </InputProvider>
      <Card title="Presses">
        <Log lines={lines} empty="Tap, hold or swipe the chart." />
      </Card>
    </Page>
  );
}
