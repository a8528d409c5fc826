import { useEffect } from 'react';
import { DEV, warnOnce } from '../../core/support/dev.js';
import { useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';

/** Returns what undoes it. */
function makePositioned(box: HTMLElement): (() => void) | undefined {
  if (getComputedStyle(box).position !== 'static') return undefined;
  box.style.position = 'relative';
  return () => box.style.removeProperty('position');
}

/** The element of an embedded game, which is made the box that the shell's overlay fills. */
export function useGameBox(target: unknown, overlay: { readonly current: HTMLElement | null }) {
  const { page } = useRunningEngine();
  const box = useStore({
    initial: undefined,
    // A new target reaches the page only after this render.
    getState: () => (target instanceof HTMLElement ? target : page.element),
    subscribe: page.focusChanges.add,
  });
  useEffect(() => {
    if (DEV && box && !box.contains(overlay.current)) {
      warnOnce(
        box,
        'The `target` of <GameShell> does not hold the shell, so keys cannot work its menus. Make it an element around the shell.',
      );
    }
    return box && makePositioned(box);
  }, [box, overlay]);
  return box;
}
