import { useMemo, useSyncExternalStore } from 'react';
import type { ActionView } from '../../core/features/selection/action-view.js';
import { Selection } from '../../core/features/selection/selection.js';
import type { Select } from '../../core/features/selection/traced-select.js';

export function useSelection<Selected>(view: ActionView, select: Select<Selected>): Selected {
  const selection = useMemo(() => new Selection<Selected>(view), [view]);
  return useSyncExternalStore(
    selection.subscribe,
    () => selection.get(select),
    () => selection.get(select, view.atRest),
  );
}
