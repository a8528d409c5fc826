import { useEffect } from 'react';
import { checkHasStorageKey } from '../../core/features/profiles/saver.js';
import type { Engine } from '../../core/manager/engine.js';
import { DEV } from '../../core/support/dev.js';
import { useRunningEngine } from './effects.js';

/** The running engine, for a `part` that saves the player's choices. */
export function useSavingEngine(part: string): Engine {
  const engine = useRunningEngine();
  // A provider names the storage key in a layout effect, so this is the first time to look for it.
  useEffect(() => {
    if (DEV) checkHasStorageKey(engine, part);
  }, [engine, part]);
  return engine;
}
