import { useEffect } from 'react';
import type { ActionMap } from '../../core/model/maps/types.js';
import type { MapUse } from '../../core/runtime/routing/recipient.js';
import type { Barrier } from '../../core/runtime/routing/routes.js';
import { Cleanups } from '../../core/support/cleanups.js';
import { useEngine } from '../internal/context.js';
import { useEngineEffect, useLatest } from '../internal/effects.js';
import { openMenus } from '../menu/menu.js';
import { isSwitch } from '../menu/scanning.js';
import { PAGE_PRIORITY } from '../menu/use-page-menu.js';

/** The page's menu and its cursor. */
const isNavigation = ({ priority, isPassive }: MapUse) =>
  priority <= PAGE_PRIORITY + 1 && !isPassive;

/** Out of play, a pad or a switch works the page before the game's maps, which may still be active. */
export function useNavigationFirst(maps: readonly ActionMap[], isInPlay: boolean): void {
  const engine = useEngine();
  const latest = useLatest(maps);
  const { routes, activations, page } = engine;
  useEngineEffect(engine, () => {
    if (isInPlay) return undefined;
    const barrier: Barrier = {
      blocks: ({ action, control }, device) =>
        latest.current.some(({ id }) => id === action.activation.map.id) &&
        routes
          .sourcesOf(control)
          .some(
            ({ action: { activation }, binding }) =>
              isNavigation(activation) &&
              (device !== 'keyboard' || isSwitch(activation, binding.variant.definition)),
          ),
    };
    routes.barriers.add(barrier);
    return () => routes.barriers.delete(barrier);
  }, [engine, isInPlay]);

  // Game over comes while the player is still tapping fire, which is often confirm too.
  useEffect(() => {
    const cleanups = new Cleanups();
    for (const menu of isInPlay ? [] : openMenus)
      if (menu.focus.popups.source && menu.uses.main.host === activations)
        menu.ignoreMashing(page, false, cleanups);
    return cleanups.run;
  }, [activations, page, isInPlay]);
}
