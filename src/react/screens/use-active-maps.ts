import { useCallback } from 'react';
import { isUnderModal } from '../../core/features/layers/layers.js';
import type { ActionMap } from '../../core/model/maps/types.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { allOf } from '../../core/support/cleanups.js';
import { DEV } from '../../core/support/dev.js';
import { useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';

const NONE: readonly string[] = [];

/** Those of `maps` that are active for a player, and those of them that no modal layer covers. */
export function useActiveMaps(maps: readonly ActionMap[], player: number | undefined) {
  if (DEV && !(Array.isArray(maps) && maps.every((map: ActionMap) => map?.actions)))
    throw invalidOption('"maps" must be a list of maps from defineActionMap, as in maps={[hero]}.');
  const { activations, router, routes } = useRunningEngine();
  const subscribe = useCallback(
    (onChange: () => void) =>
      allOf(activations.changes.add(onChange), router.reroutes.add(onChange)),
    [activations, router],
  );

  function findUses() {
    const uses = activations.all.filter(
      (use) =>
        maps.some(({ id }) => id === use.map.id) &&
        (player === undefined || (use.player ?? player) === player),
    );
    // Selectors count only in a game that reads its input through nothing else.
    return uses.some((use) => !use.isPassive) ? uses.filter((use) => !use.isPassive) : uses;
  }

  const activeIds = useStore({
    initial: NONE,
    subscribe,
    getState: () => findUses().map(({ map }) => map.id),
  });
  const uncoveredIds = useStore({
    initial: NONE,
    subscribe,
    getState: () =>
      findUses()
        .filter(({ actions }) => actions.some((action) => !isUnderModal(routes, action)))
        .map(({ map }) => map.id),
  });
  const among = (ids: readonly string[]) => [...new Set(maps)].filter(({ id }) => ids.includes(id));
  return { active: among(activeIds), uncovered: among(uncoveredIds) };
}
