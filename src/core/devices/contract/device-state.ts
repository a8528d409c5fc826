import { Observers } from '../../support/observers.js';
import type { Store } from '../../support/store.js';
import type { DeviceServices } from './services.js';

/**
 * Where a device that needs the player's permission stands. `'prompt'` waits for `request()`, and
 * `'waiting'` for the browser or the player.
 */
export type PermissionStatus = 'prompt' | 'waiting' | 'active' | 'denied' | 'unsupported';

/** A state, and the function that changes it. Listeners are called once routing is over. */
export function createState<State extends object>(
  initial: State,
): [
  Store<State>,
  update: (deferrer: DeviceServices['transaction'], changes: Partial<State>) => void,
] {
  const listeners = new Observers();
  let state = Object.freeze(initial) as State;
  return [
    { initial: state, getState: () => state, subscribe: listeners.add },
    (deferrer, changes) => {
      if (Object.entries(changes).every(([key, value]) => state[key as keyof State] === value))
        return;
      state = Object.freeze({ ...state, ...changes });
      deferrer.defer(listeners.notify);
    },
  ];
}
