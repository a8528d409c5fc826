import { useContext, useEffect } from 'react';
import { watchLeaving, type AutoPauseEvent } from '../core/features/auto-pause/auto-pause.js';
import { FUNCTION, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { ScopeContext } from './internal/context.js';
import { useLatest, useRunningEngine } from './internal/effects.js';

/**
 * Calls back when the player has left the game: once for each leaving, and never on mounting. It
 * never causes a render.
 *
 * @param onLeave - Pause the game here.
 */
export function useAutoPause(onLeave: (event: AutoPauseEvent) => unknown): void {
  if (DEV) checkOptions('useAutoPause', { callback: onLeave ?? null }, { callback: FUNCTION });
  const engine = useRunningEngine();
  const scope = useContext(ScopeContext);
  const latest = useLatest(onLeave);
  useEffect(
    () => watchLeaving(engine, (event) => latest.current(event), scope),
    [engine, scope, latest],
  );
}
