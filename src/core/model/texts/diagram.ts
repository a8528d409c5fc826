/** The picture of a pad. */
export const DIAGRAM = {
  title: 'Gamepad layout',
  empty: 'No action is on the gamepad.',
};
