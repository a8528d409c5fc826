import { useEffect, useRef, useState } from 'react';
import { Canvas, Page, Readout, Stage } from '../support/index.js';
import { HEIGHT, WIDTH } from './hopper-level.js';
import { startHopper } from './hopper.js';

/** Only the page around the game is React. */
export function PlainCanvasDemo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [status, setStatus] = useState('');
  useEffect(() => startHopper(canvas.current!, setStatus), []);

  return (
    <Page
      title="A plain canvas"
      intro="Click the game and collect the coins. Hold the jump to go higher. The game has its own loop and no React."
      hints={{ Run: ['A', 'D'], Jump: ['Space'], Pause: ['P'] }}
    >
      <Stage>
        <Canvas ref={canvas} label="Ledges with coins" width={WIDTH} height={HEIGHT} />
      </Stage>
      <Readout label="Status">{status}</Readout>
    </Page>
  );
}
