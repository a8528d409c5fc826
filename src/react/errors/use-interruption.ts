import { useCallback } from 'react';
import type { BoundaryScope } from '../../core/features/recovery/boundary-scope.js';
import { allOf } from '../../core/support/cleanups.js';
import type { EngineError } from '../../core/support/engine-error.js';
import { useStore } from '../internal/store.js';
import { useBoundaryScope } from './use-engine-error.js';

function useFromScope<Name extends keyof BoundaryScope>(name: Name) {
  const scope = useBoundaryScope();
  const subscribe = useCallback(
    (onChange: () => void) => {
      const stops = [];
      for (let at = scope; at; at = at.parent) stops.push(at.subscribe(onChange));
      return allOf(...stops);
    },
    [scope],
  );
  return useStore({ initial: undefined, getState: () => scope?.[name], subscribe });
}

/**
 * The error that has paused the game at the nearest boundary, or at one around it, and otherwise
 * `undefined`. It renders when that changes. For a loop that is not `useGameLoop`.
 */
export function useInterruption(): EngineError | undefined {
  return useFromScope('interruption');
}

/** Also true under a screen that is no failure's, such as the setup of a pad. */
export const useIsInterrupted = (): boolean => !!useFromScope('interrupted');
