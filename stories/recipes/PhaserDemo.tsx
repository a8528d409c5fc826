import type * as Phaser from 'phaser';
import { useLayoutEffect, useRef, useState } from 'react';
import { EngineErrorBoundary, GameMenu, useChord } from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Field, Hud, Page, Readout, Row, Stage } from '../support/index.js';
import { createFault } from './fault.js';
import { HEIGHT, WIDTH, createOrchard } from './orchard.js';
import { usePhaser } from './use-phaser.js';

type Engine = Pick<typeof Phaser, 'Game' | 'VERSION'>;

/** As in Phaser's React template, with one more line. */
function PhaserGame({ engine, isSabotaged }: { engine: Engine; isSabotaged: () => boolean }) {
  const parent = useRef<HTMLDivElement>(null);
  const game = useRef<Phaser.Game | null>(null);
  const [apples, setApples] = useState<number>();

  useLayoutEffect(() => {
    const started = (game.current = new engine.Game({
      parent: parent.current,
      width: WIDTH,
      height: HEIGHT,
      backgroundColor: '#16294a',
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      scene: createOrchard(setApples, isSabotaged),
    }));
    return () => started.destroy(true);
  }, [engine, isSabotaged]);
  usePhaser(game);

  return (
    <>
      <div ref={parent} />
      <Hud>
        <Readout label="Apples">{apples ?? '…'}</Readout>
      </Hud>
    </>
  );
}

export function PhaserDemo({ engine }: { engine: Engine }) {
  const stage = useRef<HTMLDivElement>(null);
  const [fault] = useState(createFault);
  const [isPaused, setPaused] = useState(false);
  const resume = () => setPaused(false);
  useChord(['Escape', 'Pad.Start'], () => setPaused(true));
  return (
    <Page
      title={`Phaser ${engine.VERSION}`}
      intro="Shake or click a tree, and catch its apple. The prompt in the canvas follows your device. The menu pauses Phaser, which hears nothing that is typed or clicked there."
      hints={{ Walk: ['A', 'D'], Shake: ['Space'], Pause: ['Esc'] }}
    >
      <Stage ref={stage} tabIndex={-1} style={{ aspectRatio: WIDTH / HEIGHT }}>
        <EngineErrorBoundary>
          <PhaserGame engine={engine} isSabotaged={fault.take} />
        </EngineErrorBoundary>
        {isPaused && (
          <GameMenu modal isolate onBack={resume} className="demo-overlay">
            <Button primary onClick={resume}>
              Resume
            </Button>
            <Field label="Your name" />
          </GameMenu>
        )}
      </Stage>
      <Row>
        <Button onClick={() => setPaused(true)}>Pause</Button>
        <Button onClick={() => (fault.arm(), stage.current?.focus())}>Throw in an update</Button>
      </Row>
    </Page>
  );
}
