import { lastUsedOf } from '../../core/features/players/last-used.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useLatest } from '../internal/effects.js';

/** Tells, once, which kind of device a player was using as a screen opened. */
export function useOpeningDevice(
  player: number | undefined,
  onKnown: (device: string | undefined) => void,
): void {
  const engine = useEngine();
  const latest = useLatest(onKnown);
  useCommitEffect(
    () => latest.current(lastUsedOf(engine).unitOf(player)?.kind),
    [engine, player, latest],
  );
}
