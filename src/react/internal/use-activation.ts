import { useContext, useInsertionEffect, useState } from 'react';
import { isSameMap } from '../../core/model/maps/define-action-map.js';
import { checkActivation } from '../../core/model/maps/options.js';
import type { ActionMap, Actions } from '../../core/model/maps/types.js';
import { Activation, type ReaderOptions } from '../../core/runtime/actions/activation.js';
import { FLAG } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { LayerContext, ScopeContext, usePlayer } from './context.js';
import { useCommitEffect, useEngineEffect, useRunningEngine } from './effects.js';

/** The options of `useActionMap`. */
export interface UseActionMapOptions<
  MapActions extends Actions = Actions,
> extends ReaderOptions<MapActions> {
  /** `false` cancels what is held and deactivates it. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

/**
 * Keeps a map active at this place in the tree. The activation stays the same until the manager
 * or what the map says changes.
 */
export function useActivation(map: ActionMap, options: UseActionMapOptions): Activation {
  if (DEV) checkActivation(map, options, { enabled: FLAG });
  const engine = useRunningEngine();
  const layer = useContext(LayerContext);
  const scope = useContext(ScopeContext);
  const player = usePlayer(options.player);
  const { enabled = true, priority, global } = options;

  const create = (previous?: Activation) => {
    const created = new Activation(engine.activations, map);
    if (DEV) created.isReplacement = previous?.map.id === map.id;
    return created;
  };
  const [kept, keep] = useState<Activation>(create);
  const isCurrent = kept.host === engine.activations && isSameMap(kept.map, map);
  const activation = isCurrent ? kept : create(kept);
  // React drops this render and starts again with the new activation.
  if (!isCurrent) keep(activation);

  useInsertionEffect(() => activation.setOptions(options));
  useEngineEffect(engine, () => activation.place({ layer, scope, player, priority, global }), [
    activation,
    layer,
    scope,
    player,
    priority,
    global,
  ]);
  useCommitEffect(() => activation.refresh(map), [activation, map]);
  useEngineEffect(engine, () => (enabled ? activation.start() : undefined), [activation, enabled]);
  return activation;
}
