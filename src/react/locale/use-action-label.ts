import { toWords } from '../../core/model/labels/labels.js';
import type { ActionMap } from '../../core/model/maps/types.js';
import { useLocalization } from './context.js';

/** Returns what gives an action's name as players see it, in the game's words for the locale. */
export function useActionLabel(): (of: { map: ActionMap; action: string }) => string {
  const { label } = useLocalization();
  return ({ map, action }) =>
    label(`${map.id}.${action}`, map.actions[action]!.options.label ?? toWords(action));
}
