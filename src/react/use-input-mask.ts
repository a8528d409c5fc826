import { addMask, checkMask, keyOfFilter, type MaskFilter } from '../core/runtime/routing/mask.js';
import { DEV } from '../core/support/dev.js';
import { useEngine, usePlayer } from './internal/context.js';
import { useEngineEffect } from './internal/effects.js';

/** The options of `useInputMask`. */
export interface UseInputMaskOptions extends MaskFilter {
  /** `false` lifts the mask. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

/**
 * Switches input off while the component is mounted, for a cutscene. With no filter it masks all
 * but the global maps. Masks nest, and act on the whole manager, or on the player in scope.
 */
export function useInputMask(options: UseInputMaskOptions = {}): void {
  const { enabled = true, ...filter } = options;
  if (DEV) checkMask(filter);
  const engine = useEngine();
  const player = usePlayer(filter.player);
  const key = keyOfFilter({ ...filter, player });
  useEngineEffect(
    engine,
    () => (enabled ? addMask(engine.routes, JSON.parse(key) as MaskFilter) : undefined),
    [engine, enabled, key],
  );
}
