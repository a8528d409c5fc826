import { useEffect, useRef, useState } from 'react';
import {
  ARROWS,
  GameShell,
  WASD,
  button,
  defineActionMap,
  useEngineError,
  useGameShell,
  useKeyBridge,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { V86 } from 'v86';
import wasm from 'v86/build/v86.wasm?url';
import { Hud, Page, Readout, Stage } from '../support/index.js';
import { MEMORY, createRom } from './coin-rom.js';
import { fitToWindow } from './fit-to-window.js';
import './recipes.css';

export const coins = defineActionMap('coins', {
  move: vector([ARROWS, WASD, 'Pad.LeftStick', 'Pad.DPad']),
  run: button(['KeyZ', 'Pad.South']),
});

interface Props {
  /** Is given the emulator once it has started. */
  onStart?: ((pc: V86) => void) | undefined;
}

function Emulator({ onStart }: Props) {
  const screen = useRef<HTMLDivElement>(null);
  const [pc, setPc] = useState<V86>();
  const [score, setScore] = useState<number>();
  const { isPaused } = useGameShell();
  const { guard } = useEngineError();
  useKeyBridge(coins, { move: ARROWS, run: 'KeyZ' });

  useEffect(() => {
    const created = new V86({
      wasm_path: wasm,
      bios: { buffer: createRom() },
      screen: { container: screen.current },
      memory_size: 2 ** 21,
      disable_mouse: true,
      disable_speaker: true,
    });
    const loaded = new Promise<void>((done) => created.add_listener('emulator-loaded', done));
    let isWanted = true;
    void loaded.then(() => isWanted && setPc(created));
    return () => {
      isWanted = false;
      void guard(loaded.then(() => created.destroy()));
    };
  }, [guard]);

  useEffect(() => {
    if (!pc || isPaused) return undefined;
    void guard(pc.run());
    onStart?.(pc);
    const timer = setInterval(() => setScore(pc.read_memory(MEMORY.score, 1)[0]), 200);
    return () => {
      clearInterval(timer);
      void guard(pc.stop());
    };
  }, [pc, isPaused, guard, onStart]);

  return (
    <>
      <div ref={screen} className="recipe-pc">
        <div />
        <canvas />
      </div>
      <Hud>
        <Readout label="Coins">{score ?? '…'}</Readout>
      </Hud>
    </>
  );
}

export function EmulatorDemo({ onStart }: Props) {
  return (
    <Page
      title="An emulator that listens to keys itself"
      intro="The v86 emulator runs a game in x86 machine code that knows only the arrows and Z. The shell and one hook give it a pad, touch controls, rebinding and a pause menu."
      hints={{ Move: ['W', 'A', 'S', 'D'], Run: ['Z'], Pause: ['Esc'] }}
    >
      <Stage style={fitToWindow(320 / 200)}>
        <GameShell name="coins" maps={[coins]}>
          <Emulator onStart={onStart} />
        </GameShell>
      </Stage>
    </Page>
  );
}
