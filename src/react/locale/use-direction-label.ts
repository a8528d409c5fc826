import { endsOf } from '../../core/model/labels/directions.js';
import { defaultBindings } from '../../core/model/maps/define-action-map.js';
import type { ActionMap } from '../../core/model/maps/types.js';
import type { Direction } from '../../core/model/remap/types.js';
import { DIRECTIONS } from '../../core/model/texts/directions.js';
import { translateSection, useLocalization } from './context.js';
import { siblingLabels } from './sibling-labels.js';

const OF_AXIS: readonly Direction[] = ['negative', 'positive'];
const OF_VECTOR: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** Returns what names a direction of an action. It goes by the defaults, so rebinding renames nothing. */
export function useDirectionLabel(
  player: number | undefined,
): (map: ActionMap, action: string, direction: Direction) => string {
  const local = useLocalization();
  return (map, action, direction) => {
    const t = translateSection(local, 'remap', DIRECTIONS);
    const all = OF_AXIS.includes(direction) ? OF_AXIS : OF_VECTOR;
    const ends = all === OF_AXIS ? endsOf(defaultBindings(map, action, player)) : undefined;
    const { directionLabels } = map.actions[action]!.options;
    const own = all.map(
      (name, index) =>
        [name, directionLabels?.[name] ?? t(`direction.${ends?.[index] ?? name}`)] as const,
    );
    return siblingLabels(local.label, `directions.${map.id}.${action}`, own)[
      all.indexOf(direction)
    ]!;
  };
}
