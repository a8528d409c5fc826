import type * as Phaser from 'phaser';
import { useLayoutEffect, useRef, useState } from 'react';
import { GameShell, useInputManager, usePhaser } from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Hud, Page, Readout, Row, Stage } from '../support/index.js';
import { createFault } from './fault.js';
import { fitToWindow } from './fit-to-window.js';
import { HEIGHT, WIDTH, createOrchard, picking } from './orchard.js';

type Engine = Pick<typeof Phaser, 'Game' | 'VERSION'>;

/** As in Phaser's React template, with one more line. */
function PhaserGame({ engine, isSabotaged }: { engine: Engine; isSabotaged: () => boolean }) {
  const manager = useInputManager();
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
      scene: createOrchard(manager, setApples, isSabotaged),
    }));
    return () => started.destroy(true);
  }, [engine, manager, isSabotaged]);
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
  return (
    <Page
      title={`Phaser ${engine.VERSION}`}
      intro="Shake or click a tree, and catch its apple. The prompt in the canvas follows your device and your bindings. The menu pauses Phaser, which hears nothing that is typed or clicked there."
      hints={{ Walk: ['A', 'D'], Shake: ['Space'], Pause: ['Esc'] }}
    >
      <Stage ref={stage} tabIndex={-1} style={fitToWindow(WIDTH / HEIGHT)}>
        <GameShell
          name="orchard"
          maps={[picking]}
          menu={
            <label>
              Name <input />
            </label>
          }
        >
          <PhaserGame engine={engine} isSabotaged={fault.take} />
        </GameShell>
      </Stage>
      <Row>
        <Button onClick={() => (fault.arm(), stage.current?.focus())}>Throw in an update</Button>
      </Row>
    </Page>
  );
}
