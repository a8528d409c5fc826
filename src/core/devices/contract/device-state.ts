import type { Game } from './game.js';

/** A device whose state a UI can show. */
export interface Stateful<State> {
  /** An immutable snapshot. */
  getState(this: void): State;
  /** Calls back on each new snapshot, until the returned function is called. */
  subscribe(this: void, listener: () => void): () => void;
}

/**
 * Where a device that needs the player's permission stands. `'prompt'` waits for `request()`, and
 * `'waiting'` for the browser or the player.
 */
export type PermissionStatus = 'prompt' | 'waiting' | 'active' | 'denied' | 'unsupported';

/** A state, and the function that changes it. Listeners are called once routing is over. */
export function createState<State extends object>(
  initial: State,
): [Stateful<State>, update: (deferrer: Pick<Game, 'defer'>, changes: Partial<State>) => void] {
  const listeners = new Set<() => void>();
  let state = Object.freeze(initial) as State;
  return [
    {
      getState: () => state,
      subscribe(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    },
    (deferrer, changes) => {
      if (Object.entries(changes).every(([key, value]) => state[key as keyof State] === value))
        return;
      state = Object.freeze({ ...state, ...changes });
      for (const listener of listeners) deferrer.defer(listener);
    },
  ];
}
