import { useRef, useState } from 'react';
import { useActionMap, useGameLoop, useRecorder } from 'react-game-input';
import {
  Button,
  Canvas,
  Hud,
  Note,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
  palette,
} from '../support/index.js';
import { HEIGHT, HINTS, WIDTH, comet, cometGame } from './comet.js';
import { draw } from './draw.js';

const SPEEDS = [0.25, 1, 4];

export function ReplayDemo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const recorder = useRecorder(cometGame, useActionMap(comet), { checkpointEvery: 2000 });
  const look = () => {
    const { state, replay, tick } = recorder;
    const { score, dashes } = state;
    return { score, dashes, replay, tick: replay?.tick ?? tick };
  };
  const [{ score, dashes, replay, tick }, setView] = useState(look);

  useGameLoop(recorder.step, {
    hz: 60,
    onFrame() {
      draw(beginFrame(canvas.current), recorder.state, recorder.replay && palette.pink);
      setView(look());
    },
  });

  const set = (settings: object) => Object.assign(replay!, settings);

  return (
    <Page
      title="Record and replay"
      intro="Every read is recorded as you play. The replay feeds those reads to the same step function, so the same stars appear and the same ones are caught."
      hints={HINTS}
    >
      <Stage>
        <Canvas ref={canvas} label="A comet among stars" width={WIDTH} height={HEIGHT} />
        <Hud>
          <Readout label="Stars">{score}</Readout>
          <Readout label="Dashes">{dashes}</Readout>
          <Readout label="Tick">{tick}</Readout>
          <Readout label="Showing">{!replay ? 'Live' : replay.done ? 'The end' : 'Replay'}</Readout>
        </Hud>
      </Stage>
      <Row>
        <Button primary onClick={() => (replay ? recorder.stopReplay() : recorder.play())}>
          {replay ? 'Back to the game' : 'Watch the replay'}
        </Button>
        {!replay && <Button onClick={() => recorder.restart()}>New round</Button>}
        {replay && (
          <>
            <Button onClick={() => set({ paused: !replay.paused })}>
              {replay.paused ? 'Resume' : 'Pause'}
            </Button>
            <Button onClick={() => set({ paused: true }).step()}>Step</Button>
            <Button onClick={() => set({ speed: SPEEDS[(SPEEDS.indexOf(replay.speed) + 1) % 3] })}>
              Speed {replay.speed}×
            </Button>
            <input
              type="range"
              aria-label="Position"
              style={{ flex: '1 1 12em', accentColor: 'var(--demo-accent)' }}
              max={replay.endTick}
              value={tick}
              onChange={({ target }) => replay.seek(+target.value)}
            />
          </>
        )}
      </Row>
      {replay && (
        <Note>
          {replay.divergedAt === undefined
            ? 'The state has matched its recorded hash on every tick.'
            : `The state first differed at tick ${replay.divergedAt}.`}
        </Note>
      )}
    </Page>
  );
}
