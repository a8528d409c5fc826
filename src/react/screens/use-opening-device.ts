import { lastUsedOf } from '../../core/features/players/last-used.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useLatest } from '../internal/effects.js';
import { isPhone } from './use-touch-in-use.js';

/** Tells, once, which kind of device a player was using as a screen opened. Before any input, a phone's is touch. */
export function useOpeningDevice(
  player: number | undefined,
  onKnown: (device: string | undefined) => void,
): void {
  const engine = useEngine();
  const latest = useLatest(onKnown);
  useCommitEffect(
    () =>
      latest.current(lastUsedOf(engine).unitOf(player)?.kind ?? (isPhone() ? 'touch' : undefined)),
    [engine, player, latest],
  );
}
