import { followFinger } from '../../core/features/screen-controls/follow-finger.js';
import { addScreenControl } from '../../core/features/screen-controls/screen.js';
import { showIfOff } from '../../core/features/screen-controls/show-if-off.js';
import type { Feel } from '../../core/model/controls/feel.js';
import type { ActionMap } from '../../core/model/maps/types.js';
import { allOf } from '../../core/support/cleanups.js';
import { useEngineEffect, useRunningEngine } from '../internal/effects.js';
import { useIsolation } from './use-isolation.js';

export interface ScreenControlOptions {
  readonly map: ActionMap;
  readonly action: string;
  readonly player: number | undefined;
  readonly feel: Feel;
  /** In CSS pixels. */
  readonly size: number;
  readonly enabled: boolean;
}

/** Makes an element a control of an action, wherever its map is active. */
export function useScreenControl(
  ref: { readonly current: HTMLElement | null },
  { map, action, player, feel, size, enabled }: ScreenControlOptions,
): void {
  const engine = useRunningEngine();
  useIsolation(ref);
  const { kind } = map.actions[action]!;
  const attach = () => {
    const added = addScreenControl(engine, map, action, player);
    const element = ref.current!;
    return allOf(
      followFinger(engine, element, added, feel, size),
      showIfOff(engine, element, added.control.signal),
      added.remove,
    );
  };
  // The map goes by its id, since an inline one must not drop the finger.
  useEngineEffect(engine, () => (enabled ? attach() : undefined), [
    engine,
    map.id,
    action,
    kind,
    player,
    feel,
    size,
    enabled,
  ]);
}
