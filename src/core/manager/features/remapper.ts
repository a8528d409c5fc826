import { checkHasStorageKey } from '../../features/profiles/saver.js';
import { remapperOf, type Remapper } from '../../features/remap/remapper.js';
import type { RemapOptions } from '../../model/remap/types.js';
import { DEV } from '../../support/dev.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/** Makes the logic of a controls screen for a started manager. `useRemap` is the same as a hook. */
export function createRemapper(manager: InputManager, options: RemapOptions): Remapper {
  const engine = engineOf(manager);
  if (DEV) checkHasStorageKey(engine, 'createRemapper');
  return remapperOf(engine, options);
}
