import type { ActionMap, Actions } from '../core/model/maps/types.js';
import { startBridge, type BridgeOptions } from '../worker/page-link.js';
import type { Endpoint } from '../worker/protocol.js';
import { useEngine, usePlayer } from './internal/context.js';
import { useEngineEffect } from './internal/effects.js';
import { useActivation, type UseActionMapOptions } from './internal/use-activation.js';

/** The options of `useWorkerInput`. */
export type UseWorkerInputOptions<MapActions extends Actions = Actions> =
  UseActionMapOptions<MapActions> & BridgeOptions;

/**
 * Activates a map at this place in the tree, for a worker that calls `receiveInput`. It takes the
 * options of `useActionMap`, and waits while `worker` is `null` or `undefined`. The worker's errors
 * go to the nearest boundary. It never causes a render.
 *
 * @param worker - A `Worker` or a `MessagePort`.
 * @param map - The map that the worker gives to `receiveInput`.
 */
export function useWorkerInput<MapActions extends Actions>(
  worker: Endpoint | null | undefined,
  map: ActionMap<MapActions>,
  options: UseWorkerInputOptions<NoInfer<MapActions>> = {},
): void {
  const { sharedMemory, enabled = true, ...rest } = options;
  // The bridge starts it, so that no change is made before there is a worker to hear of it.
  const activation = useActivation(map, { ...(rest as UseActionMapOptions), enabled: false });
  const engine = useEngine();
  const player = usePlayer(options.player);
  useEngineEffect(
    engine,
    () => (worker ? startBridge(engine, activation, worker, { sharedMemory }, enabled) : undefined),
    [activation, worker, player, enabled],
  );
}
