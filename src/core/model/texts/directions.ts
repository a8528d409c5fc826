/** The part of the controls screen's texts that the diagram also shows. */
export const DIRECTIONS = {
  'direction.negative': 'Less',
  'direction.positive': 'More',
  'direction.up': 'Up',
  'direction.down': 'Down',
  'direction.left': 'Left',
  'direction.right': 'Right',
};
