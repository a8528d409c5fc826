import type { Paint } from '../simulation/world.js';

export const COLORS: Record<Paint, string> = {
  drone: '#5cf2c0',
  moth: '#b48cff',
  jelly: '#ff6fb1',
  tank: '#ffb454',
  mother: '#ff5d73',
  saucer: '#fff07a',
  brick: '#5a7dff',
  player0: '#6fe3ff',
  player1: '#ffd166',
};

/** Each picture is the left half and the middle column of a pose; the right half mirrors it. */
const HALVES = {
  drone: [
    ['   #  ', '    ##', '  ####', ' ##  #', '###  #', '# ####', '  #  #', ' #    '],
    ['  #   ', '   ###', '# ####', '###  #', ' ##  #', '  ####', '  #  #', '   #  '],
  ],
  moth: [
    ['##   # ', '###   #', '#### ##', ' #### #', '  #####', ' ### ##', ' ##   #', '       '],
    ['     # ', '      #', '  ## ##', ' #### #', '#######', '#### ##', '##    #', '#      '],
  ],
  jelly: [
    ['  ###', ' ####', '## ##', '## ##', '#####', ' # # ', ' # # ', '#  # '],
    ['  ###', ' ####', '## ##', '## ##', '#####', '# # #', '# # #', ' #  #'],
  ],
  tank: [
    ['#  ####', '# #####', '###  ##', '#### ##', '#######', ' ## # #', ' ######', '##  #  '],
    ['   ####', '# #####', '###  ##', '#### ##', '#######', '### # #', ' ######', '  ##  #'],
  ],
  mother: [
    ['  #   ##', '   #####', ' ###  ##', '##### ##', '########', '# ## # #', '#  #    '],
    [' #    ##', '  ######', ' ###  ##', '##### ##', '########', ' ### # #', ' #  #   '],
  ],
  saucer: [
    ['      ###', '     #  #', '   ######', ' ########', '## ## ## ', ' ########', '    ##   '],
  ],
  cannon: [
    [
      '      #',
      '      #',
      '     ##',
      '#    ##',
      '#   ## ',
      '# #### ',
      '#######',
      '#######',
      '## ## #',
    ],
  ],
};

export type Figure = keyof typeof HALVES;

/** A figure's size in its own pixels, and its outline as SVG path data. */
export function shapeOf(figure: Figure, pose = 0) {
  const poses = HALVES[figure];
  const rows = poses[pose % poses.length]!.map((half) => {
    const pixels = half.split('');
    return [...pixels, ...pixels.slice(0, -1).reverse()];
  });
  const path = rows
    .flatMap((row, y) => row.map((pixel, x) => (pixel === '#' ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return { width: rows[0]!.length, height: rows.length, path };
}
