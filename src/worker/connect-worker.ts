import { Activation } from '../core/actions/activation.js';
import { FLAG, checkActivation } from '../core/actions/check-options.js';
import type { ActionMap, Actions, ActivationOptions } from '../core/actions/types.js';
import { DEV } from '../core/dev.js';
import { once } from '../core/lists.js';
import type { InputManager, LayerHandle } from '../core/manager-types.js';
import { engineOf, layerOf } from '../core/manager.js';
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
  if (DEV) {
    checkActivation(map, options as ActivationOptions, {
      sharedMemory: FLAG,
      layer: [(value) => !!layerOf(value as LayerHandle), 'what manager.addLayer returned'],
    });
  }
  const activation = new Activation(engine, map);
  activation.setOptions(options as ActivationOptions);
  activation.place({ ...options, layer: layerOf(options.layer) });
  let stop: () => void;
  engine.batch(() => (stop = startBridge(activation, worker, options)));
  return once(() => engine.batch(stop));
}
