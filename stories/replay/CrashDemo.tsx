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
  Button,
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
  const picker = useRef<HTMLInputElement>(null);
  const [{ found, source, problem }, setResult] = useState<{
    found?: ReturnType<typeof analyse>;
    source?: string;
    problem?: string;
  }>({});

  function show(report: string, from: string) {
    try {
      setResult({ found: analyse(report), source: from });
    } catch (error) {
      setResult({ problem: `${from}: ${(error as Error).message}` });
    }
  }

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again.
    input.value = '';
    if (file) show(await file.text(), file.name);
  }

  return (
    <Page
      title="A crash that reproduces itself"
      intro="This game has a bug. Fly about, raise the shield, drop it, and dash. The report is then replayed, and cut down to the presses that matter. Download it, and you can open it here another day."
      hints={{ ...HINTS, 'Raise shield': ['Q'], 'Drop shield': ['E'] }}
    >
      <Stage style={{ minHeight: HEIGHT }}>
        <EngineErrorBoundary onError={({ report }) => report && show(report, 'The last crash')}>
          <Game />
        </EngineErrorBoundary>
      </Stage>
      <Card title="From the report">
        {found ? (
          <Row style={{ gap: '12px 40px' }}>
            <Readout label="Report">{source}</Readout>
            <Readout label="Size">{(found.size / 1000).toFixed(1)} kB</Readout>
            <Readout label="Crashes again at tick">{found.tick}</Readout>
            <Readout label="Inputs in the report">{found.total}</Readout>
            <Readout label="Inputs that matter">
              {found.inputs.map(({ action }) => action).join(', ')}
            </Readout>
          </Row>
        ) : (
          <Note role={problem && 'alert'}>{problem ?? 'No crash yet.'}</Note>
        )}
        <Row>
          <Button onClick={() => picker.current?.click()}>Open a report…</Button>
          <input
            ref={picker}
            type="file"
            aria-label="Crash report"
            hidden
            onChange={({ target }) => void open(target)}
          />
        </Row>
      </Card>
    </Page>
  );
}
