import { chordsOf, deviceGroupOf, isScaled } from '../../core/model/maps/bindings.js';
import type { Binding } from '../../core/model/maps/types.js';
import { spotOf, type PadShape } from './shapes.js';

/** A control or chord of the pad, with the actions that it has. */
export interface Callout {
  readonly chord: string;
  readonly actions: string[];
  /** In the drawing, for a control that is in it. */
  readonly spot: readonly [x: number, y: number] | undefined;
}

const MARKS: Readonly<Record<string, string>> = {
  negative: '−',
  positive: '+',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
};

/** Each chord of a binding, with what tells its direction from the others. */
function markedChords(binding: Binding): [chord: string, mark: string][] {
  if (typeof binding === 'string' || isScaled(binding)) return [[chordsOf(binding)[0]![0], '']];
  return Object.entries(binding).flatMap(([direction, chord]) =>
    chord ? [[chord, ` ${MARKS[direction]!}`] as [string, string]] : [],
  );
}

/** Those to the left of the pad and those to its right, each from the top down. */
export function calloutsOf(
  actions: readonly { readonly label: string; readonly bindings: readonly Binding[] }[],
  shape: PadShape,
): Callout[][] {
  const byChord = new Map<string, Callout>();
  for (const { label, bindings } of actions) {
    const onPad = bindings.filter((binding) => deviceGroupOf(binding) === 'gamepad');
    for (const [chord, mark] of onPad.flatMap(markedChords)) {
      const spot = spotOf(shape, chord.slice(chord.lastIndexOf('.') + 1));
      const callout = byChord.get(chord) ?? { chord, spot, actions: [] };
      if (!callout.actions.includes(label + mark)) callout.actions.push(label + mark);
      byChord.set(chord, callout);
    }
  }
  const heightOf = ({ spot }: Callout) => spot?.[1] ?? 1000;
  const all = [...byChord.values()].sort((a, b) => heightOf(a) - heightOf(b));
  const isLeft = ({ spot }: Callout) => !!spot && spot[0] < 0;
  return [all.filter(isLeft), all.filter((callout) => !isLeft(callout))];
}
