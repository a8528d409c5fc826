import { useRef, useState } from 'react';
import {
  EngineErrorBoundary,
  button,
  defineActionMap,
  defineSimulation,
  useActionMap,
  useFlightRecorder,
  useGameLoop,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { minimizeReport, replayReport } from 'react-game-input/testing';
import {
  Canvas,
  Card,
  Hud,
  Note,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
  palette,
} from '../support/index.js';
import { HEIGHT, HINTS, WIDTH, advance, comet, createWorld } from './comet.js';
import { draw } from './draw.js';

const shielded = defineActionMap('shielded', {
  ...comet.actions,
  raise: button(['KeyQ', 'Pad.West']),
  drop: button(['KeyE', 'Pad.East']),
});

/** The planted bug: dropping the shield leaves `isShielded` set, and a dash then reaches for it. */
const buggyGame = defineSimulation({
  maps: [shielded],
  create: (random) => ({
    ...createWorld(random),
    isShielded: false,
    shields: [] as { wear: number }[],
  }),
  step(world, { input, dt, random, log }) {
    const actions = input.read();
    if (actions.raise.pressed) Object.assign(world, { isShielded: true, shields: [{ wear: 0 }] });
    if (actions.drop.pressed && world.shields.pop()) log('The shield was dropped.');
    if (actions.dash.pressed && world.isShielded) world.shields[0]!.wear++;
    advance(world, actions, dt, random);
  },
  save: JSON.stringify,
  load: JSON.parse,
});

function Game() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hasShield, setHasShield] = useState(false);
  const recorder = useFlightRecorder(buggyGame, useActionMap(shielded), { version: '1.4.0' });
  useGameLoop(recorder.step, {
    hz: 60,
    onFrame() {
      const isUp = recorder.state.shields.length > 0;
      draw(beginFrame(canvas.current), recorder.state, isUp ? palette.green : undefined);
      setHasShield(isUp);
    },
  });
  return (
    <>
      <Canvas ref={canvas} label="A comet among stars" width={WIDTH} height={HEIGHT} />
      <Hud>
        <Readout label="Shield">{hasShield ? 'Up' : 'Down'}</Readout>
      </Hud>
    </>
  );
}

/** What a test would do with the file that a player sends in. */
function analyse(report: string) {
  const { tick } = replayReport(buggyGame, report);
  return { size: report.length, tick, ...minimizeReport(buggyGame, report) };
}

export function CrashDemo() {
  const [found, setFound] = useState<ReturnType<typeof analyse>>();
  return (
    <Page
      title="A crash that reproduces itself"
      intro="This game has a bug. Fly about, raise the shield, drop it, and dash. The report is then replayed, and cut down to the presses that matter."
      hints={{ ...HINTS, 'Raise shield': ['Q'], 'Drop shield': ['E'] }}
    >
      <Stage style={{ minHeight: HEIGHT }}>
        <EngineErrorBoundary
          onError={({ report }) => setFound(report ? analyse(report) : undefined)}
        >
          <Game />
        </EngineErrorBoundary>
      </Stage>
      <Card title="From the report">
        {found ? (
          <Row style={{ gap: '12px 40px' }}>
            <Readout label="Size">{(found.size / 1000).toFixed(1)} kB</Readout>
            <Readout label="Crashes again at tick">{found.tick}</Readout>
            <Readout label="Inputs in the report">{found.total}</Readout>
            <Readout label="Inputs that matter">
              {found.inputs.map(({ action }) => action).join(', ')}
            </Readout>
          </Row>
        ) : (
          <Note>No crash yet.</Note>
        )}
      </Card>
    </Page>
  );
}
