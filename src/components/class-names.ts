/** A component's own classes, with those that the game passed. */
export const withClass = (own: string, given: string | undefined): string =>
  given ? `${own} ${given}` : own;
