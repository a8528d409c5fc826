import { useContext, useInsertionEffect, useMemo, useState } from 'react';
import { ActionView, sharedViewOf } from '../core/features/selection/action-view.js';
import { watchOf } from '../core/features/selection/map-watch.js';
import type { LastingStates } from '../core/features/selection/shown-action.js';
import { isSameMap } from '../core/model/maps/define-action-map.js';
import { checkActivation } from '../core/model/maps/options.js';
import type { ActionMap, Actions, ActivationOptions } from '../core/model/maps/types.js';
import { DEV } from '../core/support/dev.js';
import { LayerContext, ScopeContext, usePlayer } from './internal/context.js';
import { useCommitEffect, useEngineEffect, useRunningEngine } from './internal/effects.js';
import { useStore } from './internal/store.js';

/** The options of `useActionSelector`. */
export type UseActionSelectorOptions = Pick<
  ActivationOptions,
  'player' | 'global' | 'toWorld' | 'origin'
>;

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
  options: UseActionSelectorOptions = {},
): Selected {
  if (DEV) checkActivation(map, options, {});
  const engine = useRunningEngine();
  const layer = useContext(LayerContext);
  const scope = useContext(ScopeContext);
  const player = usePlayer(options.player);
  const { global, toWorld, origin } = options;
  const hasOwnViewpoint = !!(toWorld ?? origin);

  const [kept, keep] = useState<ActionMap>(map);
  // React drops this render and starts again with the new map.
  if (!isSameMap(kept, map)) keep(map);
  const watch = watchOf(engine.activations, kept, { layer, scope, player, global });
  const view = useMemo(
    () => (hasOwnViewpoint ? new ActionView(watch) : sharedViewOf(watch)),
    [watch, hasOwnViewpoint],
  );

  useInsertionEffect(() => view.setViewpoint({ toWorld, origin }));
  useCommitEffect(() => watch.standIn.refresh(map), [watch, map]);
  useEngineEffect(engine, () => watch.start(), [watch]);
  return useStore(view, select as (actions: LastingStates) => Selected);
}
