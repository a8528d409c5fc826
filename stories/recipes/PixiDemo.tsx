import { Application, type Ticker } from 'pixi.js';
import { useEffect, useRef, useState } from 'react';
import {
  ARROWS,
  EngineErrorBoundary,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useEngineError,
  useWatchCanvas,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Hud, Page, Readout, Row, Stage } from '../support/index.js';
import { createFault } from './fault.js';
import { HEIGHT, WIDTH, createPond } from './pond.js';

const swimming = defineActionMap('swimming', {
  swim: vector([WASD, ARROWS, 'Pad.LeftStick']),
  dash: button(['Space', 'Pad.South']),
});

/** Starts PixiJS in `host`. A renderer that fails to start reaches the boundary. */
function usePixi() {
  const host = useRef<HTMLDivElement>(null);
  const [app, setApp] = useState<Application>();
  const { guard } = useEngineError();

  useEffect(() => {
    const created = new Application();
    let isWanted = true;
    const started = guard(
      created.init({ width: WIDTH, height: HEIGHT, background: '#0b2236' }).then(() => {
        if (!isWanted) return;
        host.current?.append(created.canvas);
        setApp(created);
      }),
    );
    return () => {
      isWanted = false;
      // An application cannot be destroyed while it is starting.
      void started.then(() => created.renderer && created.destroy(true, { children: true }));
    };
  }, [guard]);
  return [host, app] as const;
}

function Pond({ isSabotaged }: { isSabotaged: () => boolean }) {
  const [host, app] = usePixi();
  const [eaten, setEaten] = useState(0);
  const input = useActionMap(swimming);
  const { guard } = useEngineError();
  useWatchCanvas(app?.canvas);

  useEffect(() => {
    if (!app) return undefined;
    const pond = createPond(app.stage, setEaten);
    const tick = guard(({ deltaMS }: Ticker) => {
      if (isSabotaged()) throw new Error('The fish left the pond.');
      const { swim, dash } = input.read();
      pond.step(swim, dash.pressed, deltaMS / 1000);
    });
    const { ticker } = app;
    ticker.add(tick);
    return () => {
      ticker.remove(tick);
      pond.destroy();
    };
  }, [app, guard, input, isSabotaged]);

  return (
    <>
      <div ref={host} />
      <Hud>
        <Readout label="Fireflies">{app ? eaten : '…'}</Readout>
      </Hud>
    </>
  );
}

export function PixiDemo() {
  const stage = useRef<HTMLDivElement>(null);
  const [fault] = useState(createFault);
  return (
    <Page
      title="A PixiJS ticker"
      intro="Swim after the fireflies. PixiJS runs the loop and reads the input in it; React renders only the score."
      hints={{ Swim: ['W', 'A', 'S', 'D'], Dash: ['Space'] }}
    >
      <Stage ref={stage} tabIndex={-1} style={{ aspectRatio: WIDTH / HEIGHT }}>
        <EngineErrorBoundary>
          <Pond isSabotaged={fault.take} />
        </EngineErrorBoundary>
      </Stage>
      {/* A button that kept the focus would be pressed again by the game's Space. */}
      <Row onClick={() => stage.current?.focus()}>
        <Button onClick={fault.arm}>Throw in a tick</Button>
      </Row>
    </Page>
  );
}
