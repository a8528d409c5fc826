/** The labels of `menuActions`, for a game that lists it in the panel. */
export const MENUS = {
  title: 'Menus',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  confirm: 'Confirm',
  back: 'Back',
  previousTab: 'Previous tab',
  nextTab: 'Next tab',
  nextControl: 'Next control when scanning',
};
