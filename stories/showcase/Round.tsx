import { useEffect, useMemo, useRef } from 'react';
import { InputLayer, useActionMap, useFlightRecorder, useGameLoop } from 'react-game-input';
import { cannonMap } from './controls.js';
import { drawWorld } from './drawing/draw-world.js';
import { SCALE } from './drawing/sprites.js';
import type { Mode } from './machine.js';
import { GameOver } from './modes/GameOver.js';
import { Paused } from './modes/Paused.js';
import { Playing } from './modes/Playing.js';
import { Replaying } from './modes/Replaying.js';
import { useFeedback } from './observers/useFeedback.js';
import { StatusBar } from './parts/StatusBar.js';
import { useSession } from './session.js';
import { HZ, createSimulation } from './simulation/simulation.js';
import { HEIGHT, WIDTH, type Setup } from './simulation/world.js';

/** A flight recorder gives a crash its report. Half an hour of it is also the round's replay. */
const RECORDING = { keep: 30 * 60_000, checkpointEvery: 5000 };

/** Joins the input, the simulation, its observers and the canvas, for as long as a round lasts. */
export function Round({ mode, setup, seed }: { mode: Mode; setup: Setup; seed?: number }) {
  const { emit, playSound, t } = useSession();
  const map = cannonMap(setup.players);
  const isDuo = setup.players > 1;
  const one = useActionMap(map, { player: isDuo ? 0 : undefined });
  const two = useActionMap(map, { player: 1, enabled: isDuo });
  const simulation = useMemo(() => createSimulation(setup), [setup]);
  const recorder = useFlightRecorder(simulation, [one, two], { ...RECORDING, seed });
  const rumble = useFeedback(setup.players);

  const canvas = useRef<HTMLCanvasElement>(null);
  const calm = useMemo(() => globalThis.matchMedia?.('(prefers-reduced-motion)'), []);
  function draw() {
    const pen = canvas.current?.getContext('2d');
    if (pen) drawWorld(pen, recorder.state, calm?.matches, t);
  }
  // The loop stands still in a menu, which may open on another moment than the last one drawn.
  useEffect(draw);

  useGameLoop(
    (step) => {
      const { tick } = recorder.state;
      recorder.step(step);
      if (recorder.state.tick === tick) return;
      for (const event of recorder.state.events) {
        // A replay is heard, but earns nothing.
        if (recorder.replay) playSound(event);
        else {
          emit(event);
          rumble(event);
        }
      }
    },
    { hz: HZ, paused: mode !== 'playing' && mode !== 'replay', onFrame: draw },
  );

  return (
    <div className="round" hidden={mode === 'flight'}>
      <StatusBar recorder={recorder} canPause={mode === 'playing'} />
      <div className="field">
        <canvas ref={canvas} width={WIDTH * SCALE} height={HEIGHT * SCALE} />
      </div>
      <footer className="deck">
        {mode === 'playing' && <Playing players={setup.players} />}
        {mode === 'replay' && (
          <InputLayer modal>
            <Replaying recorder={recorder} />
          </InputLayer>
        )}
      </footer>
      {mode === 'paused' && (
        <InputLayer modal>
          <Paused players={setup.players} />
        </InputLayer>
      )}
      {mode === 'over' && (
        <InputLayer modal>
          <GameOver recorder={recorder} />
        </InputLayer>
      )}
    </div>
  );
}
