/** The part of a game that one error boundary looks after. */
export interface Scope {
  /** While true, loops inside are paused and input inside is blocked. */
  readonly interrupted: boolean;
  /**
   * Takes an error from a handler or loop in the scope. Returns false if no boundary can show it.
   */
  capture(thrown: unknown): boolean;
}
