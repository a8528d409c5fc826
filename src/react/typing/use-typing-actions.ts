import { useEffect, useInsertionEffect } from 'react';
import { createMap } from '../../core/model/maps/define-action-map.js';
import { MENU_MAP_ID, menuActions } from '../../core/model/maps/menu-actions.js';
import type { Action, ActionEvent, ActionMap, Binding } from '../../core/model/maps/types.js';
import { useLatest } from '../internal/effects.js';
import { useActivation } from '../internal/use-activation.js';
import { muteIdleSwitch, scanByTimer, scannerOf } from '../menu/scanning.js';
import { unborrowing } from '../menu/unborrowing.js';
import { isWeakerTilt } from '../menu/weaker-tilt.js';

/** What each of the menus' actions does on a keyboard. */
const FROM_MENUS = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  confirm: 'type',
  back: 'close',
  previousTab: 'caretLeft',
  nextTab: 'caretRight',
  nextControl: 'scan',
} as const;

type OwnAction = 'delete' | 'space' | 'shift' | 'symbols' | 'accept';
export type Move = 'up' | 'down' | 'left' | 'right';
export type TypingAction = (typeof FROM_MENUS)[keyof typeof FROM_MENUS] | OwnAction;

function createOwnMap(): ActionMap {
  const on = (name: string, options = {}): Action => ({
    kind: 'button',
    bindings: [`Pad.${name}` as Binding],
    options,
  });
  return createMap(`${MENU_MAP_ID}/typing`, {
    delete: on('West', { repeat: { delay: 400, interval: 80 } }),
    space: on('North'),
    shift: on('LeftTrigger'),
    symbols: on('RightTrigger'),
    accept: on('Start'),
  } satisfies Record<OwnAction, Action>);
}

const ownMap = /* @__PURE__ */ createOwnMap();

/** The map and the name by which a prompt finds an action's button. */
export function addressOf(typing: string): { map: ActionMap; action: string } {
  const [inMenus] = Object.entries(FROM_MENUS).find(([, it]) => it === typing) ?? [];
  return inMenus ? { map: menuActions, action: inMenus } : { map: ownMap, action: typing };
}

/** Hears the pad's buttons, and the switches of a player who scans, for a keyboard on the screen. */
export function useTypingActions(act: (action: TypingAction, repeat: boolean) => void): void {
  const handle = (event: ActionEvent) => {
    const { action, repeat } = event;
    const isSwitch = /confirm|nextControl/.test(action) && scannerOf(menus);
    if ((event.device === 'keyboard' && !isSwitch) || isWeakerTilt(menus, event)) return;
    act(FROM_MENUS[action as keyof typeof FROM_MENUS] ?? action, repeat);
  };
  const handlersOf = ({ actions }: ActionMap) =>
    Object.fromEntries(Object.keys(actions).map((name) => [name, handle]));
  const menus = useActivation(menuActions, { onPress: handlersOf(menuActions) });
  useInsertionEffect(() => {
    unborrowing.add(menus);
    muteIdleSwitch(menus.host);
  }, [menus]);
  const latest = useLatest(act);
  useEffect(() => scanByTimer(menus, () => latest.current('scan', false)), [menus, latest]);
  // A button that the player has given to the menus does only that.
  useActivation(ownMap, { onPress: handlersOf(ownMap), priority: -1 });
}
