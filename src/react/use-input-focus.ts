import { useCallback } from 'react';
import type { Engine } from '../core/manager/engine.js';
import { observe } from '../core/manager/observe.js';
import { getWindow } from '../core/support/globals.js';
import { useRunningEngine } from './internal/effects.js';
import { useStore } from './internal/store.js';

/** Before the devices start, it tells whether the game will have the focus. */
function hasFocus({ lifecycle, page }: Engine): boolean {
  if (lifecycle.listeningTo !== null) return page.hasFocus;
  const given = page.target?.resolve();
  return given !== null && page.wouldHaveFocus(given ?? getWindow());
}

/**
 * Whether the game has the focus, for a click-to-play overlay. It renders when that changes.
 *
 * @returns `true` while the window has the focus and, with a `target`, that focus is inside it.
 */
export function useInputFocus(): boolean {
  const engine = useRunningEngine();
  const subscribe = useCallback(
    (onChange: () => void) => observe(engine, 'focus', onChange),
    [engine],
  );
  return useStore({ initial: false, getState: () => hasFocus(engine), subscribe });
}
