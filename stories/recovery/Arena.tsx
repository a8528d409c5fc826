import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import {
  EngineErrorBoundary,
  WASD,
  defineActionMap,
  useActionMap,
  useGameLoop,
  useWatchCanvas,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Card, Hud, Log, Page, Readout, Stage, clamp, useLog } from '../support/index.js';

const WIDTH = 880;
const HEIGHT = 440;
/** The room that a docs page gives to a story made of an arena. */
export const ARENA_PAGE_HEIGHT = 860;
const arena = defineActionMap('arena', { move: vector([WASD, 'Pad.LeftStick']) });

/** Paints with cleared rectangles, which need no shader and so nothing to rebuild after a loss. */
function draw(
  gl: WebGLRenderingContext,
  { x, y, seconds }: Record<'x' | 'y' | 'seconds', number>,
  stars: number,
) {
  const box = (left: number, top: number, size: number, [r, g, b]: [number, number, number]) => {
    gl.scissor(left, HEIGHT - top - size, size, size);
    gl.clearColor(r, g, b, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  };
  gl.enable(gl.SCISSOR_TEST);
  box(0, 0, WIDTH, [0.04, 0.05, 0.12]);
  for (let i = 1; i <= stars; i++) {
    const depth = 1 + (i % 4);
    const left = WIDTH - ((i * i * 37 + seconds * depth * 30) % WIDTH);
    box(left, (i * i * 13 + i * 71) % HEIGHT, depth * 2, [
      0.15 * depth,
      0.16 * depth,
      0.25 * depth,
    ]);
  }
  box(x - 30, y - 7, 14, [1, 0.77, 0.42]);
  box(x - 16, y - 16, 32, [0.37, 0.9, 1]);
}

function Flight({ stars, children }: { stars: number; children: ReactNode }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ship = useRef({ x: 200, y: HEIGHT / 2, seconds: 0 });
  const [distance, setDistance] = useState(0);
  const input = useActionMap(arena);
  useWatchCanvas(canvas);
  useGameLoop(({ dt }) => {
    const { move } = input.read();
    const now = ship.current;
    now.x = clamp(now.x + move.x * 300 * dt, 30, WIDTH - 16);
    now.y = clamp(now.y + move.y * 300 * dt, 16, HEIGHT - 16);
    now.seconds += dt;
    setDistance(Math.floor(now.seconds * 5));
    const gl = canvas.current?.getContext('webgl');
    if (gl) draw(gl, now, stars);
  });
  return (
    <>
      <canvas
        ref={canvas}
        width={WIDTH}
        height={HEIGHT}
        style={{ height: '100%', objectFit: 'cover', objectPosition: 'left' }}
      />
      <Hud>
        <Readout label="Distance">{distance}</Readout>
      </Hud>
      <div className="demo-row" style={{ position: 'absolute', inset: 'auto 16px 16px' }}>
        {children}
      </div>
    </>
  );
}

interface ArenaProps extends ComponentProps<typeof EngineErrorBoundary> {
  title: string;
  intro: string;
}

/** A small game in a boundary. Its distance shows whether the state outlived a failure. */
export function Arena({ title, intro, children, ...boundary }: ArenaProps) {
  const [lines, log] = useLog();
  const [stars, setStars] = useState(80);
  return (
    <Page title={title} intro={intro} hints={{ Fly: ['W', 'A', 'S', 'D'] }}>
      <Stage style={{ height: HEIGHT }}>
        <EngineErrorBoundary
          showDetails
          onError={(error) => log(`${error.name}: ${error.code}`)}
          onReset={({ reason }) => log(`Remounted: ${reason}`)}
          onFallBack={() => setStars(12)}
          onQuit={() => log('A game would go to its title screen here')}
          {...boundary}
        >
          <Flight stars={stars}>{children}</Flight>
        </EngineErrorBoundary>
      </Stage>
      <Card title="What the boundary heard">
        <Log lines={lines} />
      </Card>
    </Page>
  );
}
