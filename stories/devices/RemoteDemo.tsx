import { useRef, useState, type PointerEvent } from 'react';
import {
  ARROWS,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import {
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

const painting = defineActionMap('painting', {
  move: vector(ARROWS),
  paint: button('Enter'),
  undo: button('Escape'),
});

/** What a webOS remote sends: a number, and no `code`. */
const REMOTE = { Left: 37, Up: 38, Down: 40, Right: 39, OK: 13, Back: 461 };

function RemoteKey({ name, keyCode }: { name: string; keyCode: number }) {
  const send = (type: string) =>
    document.body.dispatchEvent(
      new KeyboardEvent(type, { key: 'Unidentified', keyCode, bubbles: true }),
    );
  function hold({ currentTarget, pointerId, isTrusted }: PointerEvent) {
    if (isTrusted) currentTarget.setPointerCapture(pointerId);
    send('keydown');
  }
  return (
    <Button
      tabIndex={-1}
      onPointerDown={hold}
      onPointerUp={() => send('keyup')}
      onPointerCancel={() => send('keyup')}
    >
      {name}
    </Button>
  );
}

export function RemoteDemo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const brush = useRef({ x: 440, y: 140 });
  const [dots, setDots] = useState<{ x: number; y: number }[]>([]);
  const input = useActionMap(painting, {
    onPress: {
      paint: () => setDots([...dots, { ...brush.current }]),
      undo: () => setDots(dots.slice(0, -1)),
    },
  });

  useGameLoop(({ dt }) => {
    const { move } = input.read();
    const it = brush.current;
    it.x = clamp(it.x + move.x * 260 * dt, 20, 860);
    it.y = clamp(it.y + move.y * 260 * dt, 20, 260);
    const context = beginFrame(canvas.current);
    if (!context) return;
    for (const { x, y } of dots) fillCircle(context, x, y, 20, palette.pink);
    fillCircle(context, it.x, it.y, 9, palette.white);
  });

  return (
    <Page
      title="Television remotes"
      intro="There is nothing to add. Bind the arrows, Enter and Escape, and a remote's arrows, OK and back keys reach them."
      hints={{ Move: ['←', '↑', '↓', '→'], Paint: ['Enter'], Undo: ['Esc'] }}
    >
      <Stage>
        <Canvas ref={canvas} label="A painting" width={880} height={280} />
        <Hud>
          <Readout label="Dots">{dots.length}</Readout>
        </Hud>
      </Stage>
      <Card title="A simulated remote, whose keys have no code">
        <Row>
          {Object.entries(REMOTE).map(([name, keyCode]) => (
            <RemoteKey key={name} name={name} keyCode={keyCode} />
          ))}
        </Row>
      </Card>
    </Page>
  );
}
