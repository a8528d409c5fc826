/** The names of controls. */
export const CONTROLS = {
  unbound: 'Unbound',
};
