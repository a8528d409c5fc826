/** A component's own classes, with those that the game passed. */
export const withClass = (own: string, given: string | undefined): string =>
  given ? `${own} ${given}` : own;

/** The value of a data attribute that is either there or not. */
export const flag = (isOn: unknown): '' | undefined => (isOn ? '' : undefined);
