import { ActionView } from '../../features/selection/action-view.js';
import { watchOf } from '../../features/selection/map-watch.js';
import type { LastingStates } from '../../features/selection/shown-action.js';
import { checkActivation } from '../../model/maps/options.js';
import type { ActionMap, Actions, ActivationOptions } from '../../model/maps/types.js';
import { runUndoable } from '../../runtime/time/undoable.js';
import { allOf } from '../../support/cleanups.js';
import { DEV, isDevServer } from '../../support/dev.js';
import { onePer } from '../../support/one-per.js';
import { share } from '../../support/snapshots.js';
import type { InputManager, LayerHandle } from '../manager-types.js';
import { LAYER, engineOf, placementOf } from '../manager.js';

const subscriptionsOf = /* @__PURE__ */ onePer(
  (_manager: InputManager) => new Map<string, { map: ActionMap; stops: (() => void)[] }>(),
);

/** Hot reloading defines a map again and subscribes again, and nothing else ends the old listeners. */
function replaceOlder(manager: InputManager, map: ActionMap, stop: () => void): void {
  const known = subscriptionsOf(manager).get(map.id);
  if (known?.map === map) return void known.stops.push(stop);
  for (const older of known?.stops ?? []) older();
  subscriptionsOf(manager).set(map.id, { map, stops: [stop] });
}

/**
 * `useActionSelector` for a store: calls back with a map's lasting state whenever that changes, at
 * most once a frame for analog input. It keeps the manager started until the function that it
 * returns is called.
 */
export function subscribeToActions<MapActions extends Actions>(
  manager: InputManager,
  map: ActionMap<MapActions>,
  listener: (actions: LastingStates<MapActions>) => unknown,
  options: Pick<ActivationOptions, 'player' | 'global' | 'toWorld' | 'origin'> & {
    readonly layer?: LayerHandle | undefined;
  } = {},
): () => void {
  const { transaction, activations, lifecycle } = engineOf(manager);
  if (DEV) checkActivation(map, options, { layer: LAYER });
  const watch = watchOf(activations, map, placementOf(options));
  const view = new ActionView(watch);
  view.setViewpoint(options);
  let told = view.initial;
  let isStopped = false;

  const tell = (states: LastingStates) =>
    isStopped || listener(states as LastingStates<MapActions>);
  function look(): void {
    // The copy reads every action, and is plain data that any store can keep.
    const states = share(told, { ...view.getState() });
    if (states !== told) transaction.defer(tell, (told = states));
  }
  const unsubscribe = runUndoable(transaction, () => {
    const stop = allOf(watch.start(), view.subscribe(look), lifecycle.start());
    look();
    return allOf(() => (isStopped = true), stop);
  });
  if (DEV && isDevServer()) replaceOlder(manager, map, unsubscribe);
  return unsubscribe;
}
