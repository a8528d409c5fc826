import type { Page } from '../../core/devices/page/page.js';
import { useRunningEngine } from '../internal/effects.js';

/** What a screen must know of the game's place in the page. It is live. */
export type GamePage = Pick<
  Page,
  | 'element'
  | 'hasFocus'
  | 'isEntered'
  | 'ownsPads'
  | 'isPointerLocked'
  | 'view'
  | 'contains'
  | 'stopped'
>;

export function useGamePage(): GamePage {
  return useRunningEngine().page;
}
