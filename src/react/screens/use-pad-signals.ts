import { addPlayerFollower } from '../../core/features/players/seats.js';
import type { Routed } from '../../core/runtime/routing/route.js';
import type { Signal } from '../../core/runtime/signals/signal.js';
import { isPad } from '../../core/runtime/signals/unit.js';
import { allOf } from '../../core/support/cleanups.js';
import { useCommitEffect, useLatest, useRunningEngine } from '../internal/effects.js';

/** A control of a pad, at the moment of the call. */
export type PadSignal = Pick<Signal, 'control' | 'x' | 'y' | 'down'>;

/**
 * Reports a player's pad whatever the layers and masks, with no render. `start` makes the
 * listener, which first hears what is already held. It starts again when `key` changes.
 */
export function usePadSignals(
  player: number | undefined,
  start: () => (signal: PadSignal) => void,
  key: string,
): void {
  const engine = useRunningEngine();
  const latest = useLatest(start);
  useCommitEffect(() => {
    const listener = latest.current();
    const report = ({ signal }: Routed) => {
      if (isPad(signal.unit) && (player ?? signal.unit.player) === signal.unit.player)
        listener(signal);
    };
    engine.routes.live.forEach(report);
    return allOf(
      engine.router.observers.add(report),
      player === undefined ? () => {} : addPlayerFollower(engine),
    );
  }, [engine, player, latest, key]);
}
