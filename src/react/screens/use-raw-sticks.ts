import type { Routed } from '../../core/runtime/routing/route.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useLatest } from '../internal/effects.js';

/** Calls back with the value of any of these analog controls, with no dead zone and no render. */
export function useRawSticks(
  controls: readonly string[],
  player: number | undefined,
  onValue: (x: number, y: number) => void,
  /** A change of it calls back again, with what is held. */
  redrawKey?: unknown,
): void {
  const { routes, router } = useEngine();
  const latest = useLatest(onValue);
  const key = controls.join();
  useCommitEffect(() => {
    const watched = key.split(',');
    const show = ({ signal: { control, shape, unit, x, y } }: Routed) => {
      const isOthers = player !== undefined && unit.player >= 0 && unit.player !== player;
      if (shape !== 'button' && !isOthers && watched.includes(control)) latest.current(x, y);
    };
    routes.live.forEach(show);
    return router.observers.add(show);
  }, [routes, router, key, player, latest, redrawKey]);
}
