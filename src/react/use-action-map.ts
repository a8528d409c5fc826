import type { ActionMap, ActionReader, Actions } from '../core/model/maps/types.js';
import { useActivation, type UseActionMapOptions } from './internal/use-activation.js';

/**
 * Activates a map while the component is mounted, and returns a stable reader for any loop. It
 * never causes a render.
 *
 * @param map - From `defineActionMap`.
 */
export function useActionMap<MapActions extends Actions>(
  map: ActionMap<MapActions>,
  options: UseActionMapOptions<NoInfer<MapActions>> = {},
): ActionReader<MapActions> {
  return useActivation(map, options as UseActionMapOptions)
    .reader as unknown as ActionReader<MapActions>;
}
