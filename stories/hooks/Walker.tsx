import { useRef, useState } from 'react';
import {
  ARROWS,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import { Canvas, Hud, Readout, beginFrame, clamp, fillCircle, palette } from '../support/index.js';

const walking = defineActionMap('walking', {
  move: vector([WASD, ARROWS, 'Pad.LeftStick']),
  plant: button(['Space', 'Pad.South']),
});

const HEIGHT = 260;

/** A tiny game for the stories about who gets the input. It belongs in a `Stage`. */
export function Walker({ width = 880, label = 'Flowers' }: { width?: number; label?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const walker = useRef({ x: width / 2, y: HEIGHT / 2 });
  const [flowers, setFlowers] = useState<{ x: number; y: number }[]>([]);
  const input = useActionMap(walking, {
    onPress: { plant: () => setFlowers((old) => [...old, { ...walker.current }]) },
  });

  useGameLoop(({ dt }) => {
    const { move } = input.read();
    const it = walker.current;
    it.x = clamp(it.x + move.x * 240 * dt, 14, width - 14);
    it.y = clamp(it.y + move.y * 240 * dt, 14, HEIGHT - 14);

    const context = beginFrame(canvas.current);
    if (!context) return;
    for (let x = 20; x < width; x += 40) {
      for (let y = 10; y < HEIGHT; y += 40) fillCircle(context, x, y, 1.5, palette.dim);
    }
    for (const { x, y } of flowers) {
      for (let petal = 0; petal < 5; petal++) {
        const angle = (petal * 2 * Math.PI) / 5;
        fillCircle(context, x + Math.cos(angle) * 13, y + Math.sin(angle) * 13, 7, palette.pink);
      }
      fillCircle(context, x, y, 7, palette.amber);
    }
    fillCircle(context, it.x, it.y, 13, palette.cyan);
  });

  return (
    <>
      <Canvas ref={canvas} label="A garden" width={width} height={HEIGHT} />
      <Hud>
        <Readout label={label}>{flowers.length}</Readout>
      </Hud>
    </>
  );
}
