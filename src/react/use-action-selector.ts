import { useContext, useInsertionEffect, useMemo, useState } from 'react';
import { PassiveView, sharedView } from '../core/features/selection/shared-views.js';
import type { LastingStates } from '../core/features/selection/shown-action.js';
import { isSameMap } from '../core/model/maps/define-action-map.js';
import { checkActivation } from '../core/model/maps/options.js';
import type { ActionMap, Actions, ActivationOptions } from '../core/model/maps/types.js';
import { DEV } from '../core/support/dev.js';
import { LayerContext, ScopeContext, usePlayer } from './internal/context.js';
import { useCommitEffect, useEngineEffect, useRunningEngine } from './internal/effects.js';
import { useSelection } from './internal/use-selection.js';

/**
 * Selects from the lasting fields of a map's actions, and renders when the result changes: at most
 * once a frame for analog input. It works alone, but hides and prevents nothing.
 *
 * @param map - From `defineActionMap`.
 * @param select - A pure function of each action's `held`, `value`, `x` and `y`.
 * @returns What `select` gives. It is compared shallowly.
 */
export function useActionSelector<MapActions extends Actions, Selected>(
  map: ActionMap<MapActions>,
  select: (actions: LastingStates<MapActions>) => Selected,
  options: Pick<ActivationOptions, 'player' | 'global' | 'toWorld' | 'origin'> = {},
): Selected {
  if (DEV) checkActivation(map, options, {});
  const engine = useRunningEngine();
  const layer = useContext(LayerContext);
  const scope = useContext(ScopeContext);
  const player = usePlayer(options.player);
  const { global, toWorld, origin } = options;
  const hasOwnWorld = !!(toWorld ?? origin);

  const [kept, keep] = useState<ActionMap>(map);
  const [first] = useState(kept);
  // React drops this render and starts again with the new map.
  if (!isSameMap(kept, map)) keep(map);
  const view = useMemo(() => {
    const placement = { layer, scope, player, global };
    return hasOwnWorld
      ? new PassiveView(engine.activations, kept, placement)
      : sharedView(engine.activations, kept, placement);
  }, [engine, kept, layer, scope, player, global, hasOwnWorld]);

  useInsertionEffect(() => view.own.setOptions({ toWorld, origin }));
  useCommitEffect(() => view.own.refresh(map), [view, map]);
  const isReplacement = kept !== first && kept.id === first.id;
  useEngineEffect(engine, () => view.listen(isReplacement), [view]);
  return useSelection(view, select as (actions: LastingStates) => Selected);
}
