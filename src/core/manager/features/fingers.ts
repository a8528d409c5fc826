import { fingersOf, type Finger } from '../../devices/touch/touch.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/** The fingers that `touchDevice` follows, oldest first. It is one array, kept up to date. */
export function getFingers(manager: InputManager): readonly Finger[] {
  return fingersOf(engineOf(manager).page);
}
