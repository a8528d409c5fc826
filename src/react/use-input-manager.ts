import type { InputManager } from '../core/manager/manager-types.js';
import { managerOf } from '../core/manager/manager.js';
import { useRunningEngine } from './internal/effects.js';

/** The manager that the hooks here use, started while the component is mounted. It never causes a render. */
export function useInputManager(): InputManager {
  return managerOf(useRunningEngine());
}
