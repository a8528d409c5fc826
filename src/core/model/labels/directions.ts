import type { Side } from '../controls/feel.js';
import { isScaled } from '../maps/bindings.js';
import { oppositeOf } from '../maps/screen-targets.js';
import type { Binding } from '../maps/types.js';

type Ends = readonly [negative: Side, positive: Side];

/** Arrows, a d-pad and a stick's sides, by their names; then WASD, IJKL and the number pad. */
const SIDES: readonly (readonly [Side, RegExp])[] = [
  ['left', /(?:Arrow|DPad|Stick|Swipe)Left$|Key[AJ]$|Numpad4$/],
  ['right', /(?:Arrow|DPad|Stick|Swipe)Right$|Key[DL]$|Numpad6$/],
  ['up', /(?:Arrow|DPad|Stick|Swipe)Up$|Key[WI]$|Numpad8$/],
  ['down', /(?:Arrow|DPad|Stick|Swipe)Down$|Key[SK]$|Numpad2$/],
];

const sideOf = (chord: string | null) => SIDES.find(([, names]) => names.test(chord ?? ''))?.[0];

/** The side that makes a binding negative, if its controls lie opposite each other. */
function negativeSide(binding: Binding): Side | undefined {
  if (typeof binding === 'object' && 'negative' in binding) {
    const side = sideOf(binding.negative);
    return side && oppositeOf(side) === sideOf(binding.positive) ? side : undefined;
  }
  const {
    control,
    scale = 1,
    invertX = false,
  } = isScaled(binding) ? binding : { control: binding };
  const axis = typeof control === 'string' && /Stick([XY])$/.exec(control)?.[1];
  if (!axis) return undefined;
  const side = axis === 'X' ? 'left' : 'up';
  return scale < 0 !== invertX ? oppositeOf(side) : side;
}

/** Which way an axis runs, where its bindings say so and agree. */
export function endsOf(bindings: readonly Binding[]): Ends | undefined {
  const [side, other] = new Set(bindings.flatMap((binding) => negativeSide(binding) ?? []));
  return side && !other ? [side, oppositeOf(side)] : undefined;
}
