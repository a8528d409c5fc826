/** Every word of the on-screen keyboard. */
export const KEYBOARD = {
  title: 'On-screen keyboard',
  type: 'Type',
  delete: 'Delete',
  space: 'Space',
  shift: 'Shift',
  capsLock: 'Caps lock',
  letters: 'Letters',
  latin: 'Latin letters',
  accents: 'Accents',
  symbols: 'Symbols',
  newLine: 'New line',
  caret: 'Move caret',
  caretLeft: 'Caret left',
  caretRight: 'Caret right',
  accept: 'Done',
  close: 'Close',
};
