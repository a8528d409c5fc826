import { useRef, useState } from 'react';
import { button, defineActionMap, useActionMap, useChord, useGameLoop } from 'react-game-input';
import {
  Button,
  Canvas,
  Card,
  Grid,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
  fillCircle,
  palette,
} from '../support/index.js';

const drum = defineActionMap('drum', { hit: button(['Space', 'Pad.South']) });

function Beat({ name, hz, paused }: { name: string; hz: number; paused: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dot = useRef({ angle: 0, marks: [] as number[] });
  const [presses, setPresses] = useState(0);
  const input = useActionMap(drum);

  useGameLoop(
    ({ dt }) => {
      const { hit } = input.read();
      const it = dot.current;
      it.angle += dt * (Math.PI / 3);
      if (!hit.pressed) return;
      it.marks = [...it.marks.slice(-7), it.angle];
      // The next read reuses `hit`, perhaps before React runs the update.
      const added = hit.presses;
      setPresses((count) => count + added);
    },
    {
      hz,
      paused,
      onFrame() {
        const context = beginFrame(canvas.current);
        if (!context) return;
        const plot = (angle: number, radius: number, color: string) =>
          fillCircle(
            context,
            200 + Math.sin(angle) * 76,
            100 - Math.cos(angle) * 76,
            radius,
            color,
          );
        for (let i = 0; i < 12; i++) plot((i * Math.PI) / 6, 3, palette.dim);
        for (const mark of dot.current.marks) plot(mark, 7, palette.pink);
        plot(dot.current.angle, 11, palette.cyan);
      },
    },
  );

  return (
    <Card title={`${name} beat: ${hz} steps a second`}>
      <Stage>
        <Canvas
          ref={canvas}
          label={`A dot that circles in ${hz} steps a second`}
          width={400}
          height={200}
        />
      </Stage>
      <Readout label={`Presses seen at ${hz} Hz`}>{presses}</Readout>
    </Card>
  );
}

export function GameLoopDemo() {
  const [paused, setPaused] = useState(false);
  useChord(['KeyP', 'Pad.Start'], () => setPaused(!paused));
  return (
    <Page
      title="useGameLoop"
      intro="Drum as fast as you can. Two loops run at different rates, and each counts every press exactly once."
      hints={{ Drum: ['Space'], Pause: ['P'] }}
    >
      <Grid>
        <Beat name="Fast" hz={60} paused={paused} />
        <Beat name="Slow" hz={2} paused={paused} />
      </Grid>
      <Row>
        <Button aria-pressed={paused} onClick={() => setPaused(!paused)}>
          Pause
        </Button>
      </Row>
    </Page>
  );
}
