import { useMemo } from 'react';
import type { Activation } from '../core/actions/activation.js';
import type { ActionMap, Actions, ActivationOptions } from '../core/actions/types.js';
import { createActionStore, type LastingStates } from './internal/action-store.js';
import { useStore } from './internal/store.js';
import { useActivation } from './internal/use-activation.js';

function makePassive(activation: Activation): void {
  activation.isPassive = true;
}

/**
 * Selects from the lasting fields of a map's actions, and renders when the result changes: at most
 * once a frame for analog input. It works alone, but hides and prevents nothing.
 */
export function useActionSelector<MapActions extends Actions, Selected>(
  map: ActionMap<MapActions>,
  select: (actions: LastingStates<MapActions>) => Selected,
  options: Pick<ActivationOptions, 'player' | 'global' | 'toWorld'> = {},
): Selected {
  const activation = useActivation(map, options, makePassive);
  const store = useMemo(() => createActionStore(activation), [activation]);
  return useStore(store, select as (actions: LastingStates) => Selected);
}
