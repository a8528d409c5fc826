import { chordShape, isScaled } from '../../model/maps/bindings.js';
import type { Binding } from '../../model/maps/types.js';

/** A whole d-pad, stick or axis as the composite of its sides. Any other binding stays as it is. */
export function inSides(binding: Binding): Binding {
  const chord = isScaled(binding) ? binding.control : binding;
  if (typeof chord !== 'string') return binding;
  const { scale = 1, invertX = false, invertY = false } = isScaled(binding) ? binding : {};
  const pair = (stem: string, sides: string[], isInverted: boolean) =>
    (isInverted === scale < 0 ? sides : sides.reverse()).map((side) => stem + side);
  const shape = chordShape(chord);
  if (shape === 'vector') {
    const [left, right] = pair(chord, ['Left', 'Right'], invertX);
    const [up, down] = pair(chord, ['Up', 'Down'], invertY);
    return { up, down, left, right } as Binding;
  }
  if (shape !== 'axis') return binding;
  const [negative, positive] = /[XY]$/.test(chord)
    ? pair(chord.slice(0, -1), chord.endsWith('X') ? ['Left', 'Right'] : ['Up', 'Down'], invertX)
    : pair(chord, ['Negative', 'Positive'], invertX);
  return { negative, positive } as Binding;
}
