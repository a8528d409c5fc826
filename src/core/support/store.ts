/** State that changes outside React, in the form that `useSyncExternalStore` takes. */
export interface Store<State> {
  /** The state before any input, which a server renders. */
  readonly initial: State;
  /** An immutable snapshot. */
  readonly getState: () => State;
  /** Calls back on each change, until the returned function is called. */
  readonly subscribe: (listener: () => void) => () => void;
}
