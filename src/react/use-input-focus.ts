import { useCallback } from 'react';
import { observe } from '../core/manager/observe.js';
import { useRunningEngine } from './internal/effects.js';
import { useStore } from './internal/store.js';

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
  return useStore({ initial: false, getState: () => engine.lifecycle.hasFocus, subscribe });
}
