import {
  bridgeRules,
  checkBridgedKeys,
  type BridgedKeys,
  type KeyBridgeOptions,
} from '../core/features/key-bridge/bridged-keys.js';
import { bridgeKeys } from '../core/features/key-bridge/key-bridge.js';
import type { ActionMap, Actions } from '../core/model/maps/types.js';
import { checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { useEngine } from './internal/context.js';
import { useEngineEffect, useLatest } from './internal/effects.js';
import { useActivation, type UseActionMapOptions } from './internal/use-activation.js';

/** The options of `useKeyBridge`. */
export interface UseKeyBridgeOptions<MapActions extends Actions = Actions>
  extends KeyBridgeOptions, Omit<UseActionMapOptions<MapActions>, 'toWorld' | 'onNeedsFrame'> {}

/**
 * Activates a map, and plays its actions as the keys that an unchangeable engine listens for. The
 * engine no longer gets the real keys that the bridge sends or that actions take. It never causes a render.
 *
 * @param map - From `defineActionMap`.
 * @param keys - What the engine expects for each action, such as `{ jump: 'KeyZ', move: ARROWS }`.
 */
export function useKeyBridge<MapActions extends Actions>(
  map: ActionMap<MapActions>,
  keys: BridgedKeys<NoInfer<MapActions>>,
  { target, repeat, ...options }: UseKeyBridgeOptions<NoInfer<MapActions>> = {},
): void {
  const engine = useEngine();
  const activation = useActivation(map, options as UseActionMapOptions);
  if (DEV) checkOptions('useKeyBridge', { target, repeat }, bridgeRules());
  if (DEV) checkBridgedKeys(map, keys);
  const latest = useLatest({ target, repeat });
  const { enabled = true } = options;
  useEngineEffect(
    engine,
    () => (enabled ? bridgeKeys(engine, activation, keys, () => latest.current) : undefined),
    [engine, activation, enabled, JSON.stringify(keys)],
  );
}
