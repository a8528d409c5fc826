import { chordsOf, deviceGroupOf, isScaled } from '../../core/model/maps/bindings.js';
import type { Binding } from '../../core/model/maps/types.js';
import type { Direction } from '../../core/model/remap/types.js';
import { spotOf, type PadShape } from './shapes.js';

/** A control or chord of the pad, with the actions that it has. */
export interface Callout {
  readonly chord: string;
  readonly actions: string[];
  /** In the drawing, for a control that is in it. */
  readonly spot: readonly [x: number, y: number] | undefined;
}

interface Action {
  readonly label: string;
  readonly bindings: readonly Binding[];
  readonly directionLabel: (direction: Direction) => string;
}

/** Each chord of a binding, with what it does. */
function labelledChords(
  { label, directionLabel }: Action,
  binding: Binding,
): [chord: string, text: string][] {
  if (typeof binding === 'string' || isScaled(binding)) return [[chordsOf(binding)[0]![0], label]];
  return Object.entries(binding).flatMap(([direction, chord]) => {
    const name = directionLabel(direction as Direction);
    // "Roll left" names its action already, and "Left" does not.
    const isWhole = name.toLowerCase().includes(label.toLowerCase());
    return chord ? [[chord, isWhole ? name : `${label} (${name})`] as [string, string]] : [];
  });
}

/** Those to the left of the pad and those to its right, each from the top down. */
export function calloutsOf(actions: readonly Action[], shape: PadShape): Callout[][] {
  const byChord = new Map<string, Callout>();
  for (const action of actions) {
    const onPad = action.bindings.filter((binding) => deviceGroupOf(binding) === 'gamepad');
    for (const [chord, text] of onPad.flatMap((binding) => labelledChords(action, binding))) {
      const spot = spotOf(shape, chord.slice(chord.lastIndexOf('.') + 1));
      const callout = byChord.get(chord) ?? { chord, spot, actions: [] };
      if (!callout.actions.includes(text)) callout.actions.push(text);
      byChord.set(chord, callout);
    }
  }
  const heightOf = ({ spot }: Callout) => spot?.[1] ?? 1000;
  const all = [...byChord.values()].sort((a, b) => heightOf(a) - heightOf(b));
  const isLeft = ({ spot }: Callout) => !!spot && spot[0] < 0;
  return [all.filter(isLeft), all.filter((callout) => !isLeft(callout))];
}
