import { useInsertionEffect, useMemo } from 'react';
import { GameLoop, type GameLoopOptions, type LoopStep } from '../core/runtime/time/game-loop.js';
import { FLAG, FUNCTION, POSITIVE, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { usePausableScope } from './internal/context.js';
import { useCommitEffect, useRunningEngine } from './internal/effects.js';

/**
 * Calls `step` on every animation frame, or at a fixed `hz`. Any number of loops share one frame. A
 * loop that throws stops. It never causes a render.
 *
 * @param step - Moves the game on. The latest render's is used.
 */
export function useGameLoop(step: (step: LoopStep) => void, options: GameLoopOptions = {}): void {
  if (DEV) checkOptions('useGameLoop', options, { hz: POSITIVE, paused: FLAG, onFrame: FUNCTION });
  const engine = useRunningEngine();
  const scope = usePausableScope();
  const loop = useMemo(() => new GameLoop(engine, scope), [engine, scope]);
  useInsertionEffect(() => loop.configure(step, options));
  useCommitEffect(() => {
    loop.start();
    return () => loop.stop();
  }, [loop]);
  useCommitEffect(loop.refresh, [loop, options.paused]);
}
