import {
  bridgeRules,
  checkBridgedKeys,
  type BridgedKeys,
  type KeyBridgeOptions,
} from '../../features/key-bridge/bridged-keys.js';
import { bridgeKeys } from '../../features/key-bridge/key-bridge.js';
import { checkActivation } from '../../model/maps/options.js';
import type { ActionMap, Actions, ActivationOptions } from '../../model/maps/types.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import type { InputManager, LayerHandle } from '../manager-types.js';
import { LAYER, createActivation, engineOf, listenWith } from '../manager.js';

/** `useKeyBridge` without React, until the returned function is called. */
export function addKeyBridge<MapActions extends Actions>(
  manager: InputManager,
  map: ActionMap<MapActions>,
  keys: BridgedKeys<NoInfer<MapActions>>,
  options: KeyBridgeOptions &
    ActivationOptions<NoInfer<MapActions>> & { readonly layer?: LayerHandle | undefined } = {},
): () => void {
  const engine = engineOf(manager);
  if (DEV) checkActivation(map, options as ActivationOptions, { layer: LAYER, ...bridgeRules() });
  if (DEV) checkBridgedKeys(map, keys);
  const activation = createActivation(engine, map, options as ActivationOptions);
  return listenWith(engine, () =>
    allOf(
      activation.start(),
      bridgeKeys(engine, activation, keys, () => options),
    ),
  );
}
