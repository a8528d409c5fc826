import { Selection } from '../../features/selection/selection.js';
import { PassiveView } from '../../features/selection/shared-views.js';
import type { LastingStates } from '../../features/selection/shown-action.js';
import { checkActivation } from '../../model/maps/options.js';
import type { ActionMap, Actions, ActivationOptions } from '../../model/maps/types.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import { shallowEqual } from '../../support/snapshots.js';
import type { InputManager, LayerHandle } from '../manager-types.js';
import { LAYER, engineOf, placementOf } from '../manager.js';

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
  const view = new PassiveView(activations, map, placementOf(options));
  const selection = new Selection<LastingStates>(view);
  let told: LastingStates | undefined = view.atRest;
  view.own.setOptions({ toWorld: options.toWorld, origin: options.origin });

  const everything = (states: LastingStates) => states;
  const tell = (states: LastingStates) => told && listener(states as LastingStates<MapActions>);
  function look(): void {
    const states = selection.get(everything);
    if (told && !shallowEqual(states, told)) transaction.defer(tell, (told = states));
  }
  return transaction.runUndoable(() =>
    allOf(() => (told = undefined), view.listen(), selection.subscribe(look), lifecycle.start()),
  );
}
