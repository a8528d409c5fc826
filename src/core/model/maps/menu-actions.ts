import { createMap } from './define-action-map.js';
import type { Action, ActionMap, Binding, ButtonOptions } from './types.js';

/** No game's own map is likely to have it. */
export const MENU_MAP_ID = 'react-game-input/menus';

function createMenuActions(): ActionMap {
  const on = (bindings: string[], options: ButtonOptions = {}): Action => ({
    kind: 'button',
    bindings: bindings as Binding[],
    options,
  });
  const towards = (name: string) =>
    on([`Arrow${name}`, `Pad.DPad${name}`, `Pad.LeftStick${name}`], {
      repeat: { delay: 400, interval: 100 },
      required: true,
    });
  const actions = {
    up: towards('Up'),
    down: towards('Down'),
    left: towards('Left'),
    right: towards('Right'),
    confirm: on(['Enter', 'NumpadEnter', 'Space', 'Pad.South'], { required: true }),
    back: on(['Escape', 'Pad.East'], { required: true }),
    previousTab: on(['Pad.LeftBumper']),
    nextTab: on(['Pad.RightBumper']),
    nextControl: on(['Tab', 'Pad.North']),
  };
  return createMap(MENU_MAP_ID, actions, { label: 'Menus' });
}

/**
 * The map that every menu uses. Show it in prompts, and list it in the panel to have it rebound.
 * Menus hear `nextControl` only while the player has scanning on.
 */
export const menuActions = /* @__PURE__ */ createMenuActions() as ActionMap<
  Readonly<
    Record<
      | 'up'
      | 'down'
      | 'left'
      | 'right'
      | 'confirm'
      | 'back'
      | 'previousTab'
      | 'nextTab'
      | 'nextControl',
      Action<'button'>
    >
  >
>;
