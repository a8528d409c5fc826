import { useEffect, useRef, useState } from 'react';
import { EngineErrorBoundary, useWorkerInput } from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Hud, Note, Page, Readout, Row, Stage } from '../support/index.js';
import { HEIGHT, HINTS, WIDTH, comet } from './comet.js';

function Game({ sharedMemory }: { sharedMemory: boolean }) {
  const stage = useRef<HTMLDivElement>(null);
  const [worker, setWorker] = useState<Worker>();
  const [hud, setHud] = useState({ score: 0, dashes: 0, transport: 'starting' });
  const [presses, setPresses] = useState(0);

  useEffect(() => {
    // A canvas can be handed over only once, so each worker gets a new one.
    const element = document.createElement('canvas');
    Object.assign(element, { width: WIDTH * 2, height: HEIGHT * 2, role: 'img' });
    element.ariaLabel = 'A comet among stars, drawn by a worker';
    stage.current!.prepend(element);
    const canvas = element.transferControlToOffscreen();
    const started = new Worker(new URL('./comet.worker.ts', import.meta.url), { type: 'module' });
    started.postMessage({ canvas }, [canvas]);
    started.addEventListener('message', ({ data }) => data.hud && setHud(data.hud));
    // oxlint-disable-next-line react/set-state-in-effect -- a worker cannot be made in render
    setWorker(started);
    return () => {
      started.terminate();
      element.remove();
    };
  }, []);

  useWorkerInput(worker, comet, {
    sharedMemory,
    onPress: { dash: () => setPresses((count) => count + 1) },
  });

  return (
    <>
      <Stage ref={stage}>
        <Hud>
          <Readout label="Stars">{hud.score}</Readout>
          <Readout label="Dashes in the page">{presses}</Readout>
          <Readout label="Dashes in the worker">{hud.dashes}</Readout>
          <Readout label="Transport">{hud.transport}</Readout>
        </Hud>
      </Stage>
      <Row>
        <Button onClick={() => worker?.postMessage({ stall: 2000 })}>
          Stall the worker for 2 s
        </Button>
        <Button onClick={() => worker?.postMessage({ crash: true })}>Crash the worker</Button>
      </Row>
    </>
  );
}

export function WorkerDemo({ sharedMemory = true }) {
  return (
    <Page
      title="A game in a worker"
      intro="The loop and the drawing run in a Web Worker, on an OffscreenCanvas. Stall the worker and keep dashing: when it wakes, both counts agree."
      hints={HINTS}
    >
      <EngineErrorBoundary>
        <Game key={String(sharedMemory)} sharedMemory={sharedMemory} />
      </EngineErrorBoundary>
      <Note>
        Shared memory needs a cross-origin isolated page. Elsewhere the same code uses messages.
      </Note>
    </Page>
  );
}
