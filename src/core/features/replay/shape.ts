import type { ActionKind, ActionMap } from '../../model/maps/types.js';

/** What stored or sent input depends on: names and kinds, but no bindings. */
export interface MapShape {
  readonly id: string;
  readonly actions: readonly (readonly [name: string, kind: ActionKind])[];
}

export function shapeOf({ id, actions }: ActionMap): MapShape {
  return { id, actions: Object.entries(actions).map(([name, { kind }]) => [name, kind]) };
}

/** Names the first thing in `theirs` that `ours` lacks. */
export function findMismatch(ours: MapShape, theirs: MapShape): string | undefined {
  if (ours.id !== theirs.id) return `it is for the map "${theirs.id}", not "${ours.id}"`;
  for (const [name, kind] of theirs.actions) {
    const own = ours.actions.find(([other]) => other === name)?.[1];
    if (own !== kind)
      return `it has the ${kind} "${name}", which in the map "${ours.id}" is ${own ? `of the kind ${own}` : 'missing'}`;
  }
  return undefined;
}
