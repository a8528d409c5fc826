import type { InputManager, LayerHandle } from '../core/manager/manager-types.js';
import { LAYER, engineOf, placementOf } from '../core/manager/manager.js';
import { checkActivation } from '../core/model/maps/options.js';
import type { ActionMap, Actions, ActivationOptions } from '../core/model/maps/types.js';
import { Activation } from '../core/runtime/actions/activation.js';
import { runUndoable } from '../core/runtime/time/undoable.js';
import { FLAG } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { startBridge, type BridgeOptions } from './page-link.js';
import type { Endpoint } from './protocol.js';

/**
 * In the page: activates a map for a worker's `receiveInput`, until the returned function is called.
 * It takes the options of `manager.activate`, and handlers run in the page. In React, use
 * `useWorkerInput`.
 */
export function connectWorker<MapActions extends Actions>(
  manager: InputManager,
  worker: Endpoint,
  map: ActionMap<MapActions>,
  options: ActivationOptions<NoInfer<MapActions>> &
    BridgeOptions & { readonly layer?: LayerHandle | undefined } = {},
): () => void {
  const engine = engineOf(manager);
  if (DEV) checkActivation(map, options as ActivationOptions, { sharedMemory: FLAG, layer: LAYER });
  const activation = new Activation(engine.activations, map, placementOf(options));
  activation.setOptions(options as ActivationOptions);
  return runUndoable(engine.transaction, () => startBridge(engine, activation, worker, options));
}
