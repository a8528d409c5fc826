import { usKeyOf } from '../../model/controls/keys.js';
import { resolveControl } from '../../model/controls/resolve.js';
import { chordsOf } from '../../model/maps/bindings.js';
import type { Binding } from '../../model/maps/types.js';
import type { ActionAddress, Slot } from '../../model/profile/slots.js';
import type { PlayerSlotRef } from '../../model/remap/types.js';

/** A slot, with where it is. */
export interface PlacedSlot extends Slot {
  readonly address: ActionAddress;
  readonly ref: PlayerSlotRef;
}

function controlsOverlap(first: string, second: string): boolean {
  const [a, b] = [usKeyOf(first), usKeyOf(second)];
  if ([a, b].includes('Mouse.Wheel')) return [a, b].every((name) => name.startsWith('Mouse.Wheel'));
  const others = resolveControl(b)?.parts ?? [];
  const parts = resolveControl(a)?.parts ?? [];
  return (
    a === b ||
    parts.some((part) =>
      others.some(({ control, sides }) => control === part.control && sides & part.sides),
    )
  );
}

/** Whether one gesture fires both: `Shift` and `ShiftLeft` do, `KeyS` and `Control+KeyS` do not. */
export function chordsCollide(a: string, b: string): boolean {
  const [names, others] = [a.split('+'), b.split('+')];
  return (
    names.length === others.length &&
    names.every((name) => others.some((other) => controlsOverlap(name, other)))
  );
}

export function bindingsCollide(a: Binding | null, b: Binding | null): boolean {
  return (
    !!a &&
    !!b &&
    chordsOf(a).some(([chord]) => chordsOf(b).some(([other]) => chordsCollide(chord, other)))
  );
}

export const shareKey = ({ map, action }: PlayerSlotRef): string => `${map}/${action}`;

/** Names that overlap have one of these in common. */
function marksOf(name: string): string[] {
  const key = usKeyOf(name);
  if (key.startsWith('Mouse.Wheel')) return ['Mouse.Wheel'];
  return [key, ...(resolveControl(key)?.parts ?? []).map(({ control }) => control)];
}

/** Finds the slots that collide with a binding, without comparing it with every one. */
export class CollisionIndex {
  /** Places in `slots`, with the chord that is there. */
  private readonly byMark = new Map<string, (readonly [place: number, chord: string])[]>();
  private readonly byChord = new Map<string, number[]>();

  constructor(private readonly slots: readonly PlacedSlot[]) {
    slots.forEach(({ binding }, place) => {
      for (const [chord] of binding ? chordsOf(binding) : []) {
        for (const mark of new Set(chord.split('+').flatMap(marksOf))) {
          if (!this.byMark.has(mark)) this.byMark.set(mark, []);
          this.byMark.get(mark)!.push([place, chord]);
        }
      }
    });
  }

  find(binding: Binding): PlacedSlot[] {
    const places = new Set(chordsOf(binding).flatMap(([chord]) => this.placesOf(chord)));
    return [...places].sort((a, b) => a - b).map((place) => this.slots[place]!);
  }

  private placesOf(chord: string): number[] {
    const known = this.byChord.get(chord);
    if (known) return known;
    // Each of its names must overlap, so the rarest one gives every candidate.
    const size = (lists: readonly unknown[][]) => lists.reduce((sum, list) => sum + list.length, 0);
    const places = chord
      .split('+')
      .map((name) => [...new Set(marksOf(name))].map((mark) => this.byMark.get(mark) ?? []))
      .reduce((a, b) => (size(b) < size(a) ? b : a))
      .flat()
      .flatMap(([place, other]) => (chordsCollide(other, chord) ? place : []));
    this.byChord.set(chord, places);
    return places;
  }
}
