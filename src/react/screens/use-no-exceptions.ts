import { useContext } from 'react';
import type { Barrier } from '../../core/runtime/routing/routes.js';
import { LayerContext, useEngine } from '../internal/context.js';
import { useEngineEffect } from '../internal/effects.js';

/**
 * Suspends the `except` of the modal layers around a screen. The pause button that closes a pause
 * menu must not also close a screen that was opened from it.
 */
export function useNoExceptions(enabled: boolean): void {
  const engine = useEngine();
  const layer = useContext(LayerContext);
  useEngineEffect(engine, () => {
    if (!enabled) return undefined;
    const barrier: Barrier = {
      blocks({ action: { activation } }, _, player) {
        const rank = activation.isGlobal ? Infinity : (activation.layer?.rank ?? 0);
        for (let at = layer; at; at = at.parent)
          if (at.except && at.modal && rank < at.rank && (at.player ?? player) === player)
            return true;
        return false;
      },
    };
    engine.routes.barriers.add(barrier);
    return () => engine.routes.barriers.delete(barrier);
  }, [engine, layer, enabled]);
}
