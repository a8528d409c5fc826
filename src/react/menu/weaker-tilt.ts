import type { ActionEvent } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';

/** In the order in which they win when a stick is exactly diagonal. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** A diagonal stick holds two of the menus' directions, of which only the stronger counts. */
export function isWeakerTilt(menus: Activation, { action, control }: ActionEvent): boolean {
  if (!/Stick(?!Press)|^Screen\./.test(control) || !DIRECTIONS.includes(action)) return false;
  const tilts = menus.actions.slice(0, DIRECTIONS.length).map(({ change }) => change.x);
  return DIRECTIONS[tilts.indexOf(Math.max(...tilts))] !== action;
}
