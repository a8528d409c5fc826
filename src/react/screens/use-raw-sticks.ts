import { RESERVE, type Routed } from '../../core/runtime/routing/route.js';
import type { Signal } from '../../core/runtime/signals/signal.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useLatest } from '../internal/effects.js';

function isAmong(
  { control, shape, unit }: Signal,
  controls: readonly string[],
  player: number | undefined,
): boolean {
  const isOthers = player !== undefined && unit.player >= 0 && unit.player !== player;
  return shape !== 'button' && !isOthers && controls.includes(control);
}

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
    const show = ({ signal }: Routed) => {
      if (isAmong(signal, watched, player)) latest.current(signal.x, signal.y);
    };
    routes.live.forEach(show);
    return router.observers.add(show);
  }, [routes, router, key, player, latest, redrawKey]);
}

/** Keeps pushes of these sticks from the menu and the game, whenever `isOnTrial` says so. */
export function useStickTrial(
  controls: readonly string[],
  player: number | undefined,
  isOnTrial: () => boolean,
): void {
  const { router } = useEngine();
  const isTried = useLatest(
    ({ signal }: Routed) => !!signal.pressed && isAmong(signal, controls, player) && isOnTrial(),
  );
  useCommitEffect(
    () => router.addFilter((routed) => (isTried.current(routed) ? RESERVE : undefined)),
    [router, isTried],
  );
}
