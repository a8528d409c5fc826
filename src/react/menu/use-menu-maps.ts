import { useInsertionEffect } from 'react';
import { keepGuessedSticksFrom } from '../../core/features/calibration/unknown-pads.js';
import { createMap } from '../../core/model/maps/define-action-map.js';
import { MENU_MAP_ID, menuActions } from '../../core/model/maps/menu-actions.js';
import type { Action, ActionEvent, ActionMap, Binding } from '../../core/model/maps/types.js';
import { useEngine } from '../internal/context.js';
import { useEngineEffect } from '../internal/effects.js';
import { useActivation } from '../internal/use-activation.js';
import { backlessOf, type Menu, type MenuUses } from './menu.js';
import { muteIdleSwitch } from './scanning.js';
import { SCROLL_STICK } from './stick-scroll.js';

function createOwnMaps() {
  const inField = (key: string): Action => ({
    kind: 'button',
    bindings: [key as Binding],
    options: { whileTyping: true, preventDefault: false },
  });
  const leave = { up: inField('ArrowUp'), down: inField('ArrowDown') };
  const scroll: Action = { kind: 'vector', bindings: [SCROLL_STICK], options: {} };
  return { field: createMap(`${MENU_MAP_ID}/fields`, leave), stick: createMap('', { scroll }) };
}

const ownMaps = /* @__PURE__ */ createOwnMaps();

const handlersOf = ({ actions }: ActionMap, handle: (event: ActionEvent) => unknown) =>
  Object.fromEntries(Object.keys(actions).map((name) => [name, handle]));

/** What must hold before the maps start. */
function prepare({ main, stick }: MenuUses, hasBack: boolean): void {
  // It takes the stick from nobody.
  stick.isPassive = true;
  muteIdleSwitch(main.host);
  if (!main.isActive) backlessOf(main.host)[hasBack ? 'delete' : 'add'](main);
}

/** Keeps a menu's maps active, and hands their presses to the menu while there is one. */
export function useMenuMaps(
  menu: { readonly current: Menu | undefined },
  placement: { readonly enabled: boolean; readonly player: number | undefined },
  hasBack: boolean,
): MenuUses {
  const main = useActivation(menuActions, {
    ...placement,
    onPress: handlersOf(menuActions, (event) => menu.current?.handle(event)),
  });
  const field = useActivation(ownMaps.field, {
    ...placement,
    onPress: handlersOf(ownMaps.field, (event) => menu.current?.handleInField(event)),
  });
  const uses = { main, field, stick: useActivation(ownMaps.stick, placement) };
  useInsertionEffect(() => prepare(uses, hasBack));
  const engine = useEngine();
  useEngineEffect(engine, () => keepGuessedSticksFrom(engine, main), [engine, main]);
  return uses;
}
