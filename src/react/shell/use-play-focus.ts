import { useEffect } from 'react';
import { catchKeysFor } from '../../core/devices/page/key-catcher.js';
import { Cleanups } from '../../core/support/cleanups.js';
import { isFocusLost, mayTakeFocus } from '../menu/take-focus.js';
import { useGamePage } from '../screens/use-game-page.js';

/**
 * Gives the game the focus while it runs, unless a control has it, so that a screen reader passes
 * its keys on. `standIn` takes the focus for a game that has no element.
 */
export function usePlayFocus(standIn: HTMLElement | null, isRunning: boolean): void {
  const page = useGamePage();
  useEffect(() => (standIn ? catchKeysFor(standIn) : undefined), [standIn]);
  useEffect(() => {
    const game = standIn ?? page.element;
    if (!isRunning || !game) return undefined;
    const cleanups = new Cleanups();
    const focus = () =>
      isFocusLost(game) && mayTakeFocus(page, game) && game.focus({ preventScroll: true });
    focus();
    // A game in a frame waits for the player to come to it.
    cleanups.listen(game.ownerDocument.defaultView!, 'focus', focus);
    return cleanups.run;
  }, [page, standIn, isRunning]);
}
