import type { Chord } from '../../model/controls/names.js';
import { ALL_SIDES, deviceNameOf } from '../../model/controls/resolve.js';
import { parseBinding } from '../../model/maps/bindings.js';
import type { ActionMap, Actions, Binding } from '../../model/maps/types.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import type { BindingError } from '../../support/engine-error.js';
import { toList } from '../../support/lists.js';
import { nearest } from '../../support/nearest.js';
import { directionNames, type Steps } from './sequence-matcher.js';
import { stepError } from './step-error.js';

/** A button action's name, or one direction of a vector (`move.up`) or axis (`steer.negative`). */
export type ActionStep<MapActions extends Actions> = {
  [Name in keyof MapActions & string]: {
    button: Name;
    vector: `${Name}.${'up' | 'down' | 'left' | 'right'}`;
    axis: `${Name}.${'negative' | 'positive'}`;
    delta: never;
    point: never;
  }[MapActions[Name]['kind']];
}[keyof MapActions & string];

/** The steps of a sequence over a map. A list in place of a step holds alternatives. */
export type MapSteps<MapActions extends Actions> = readonly (
  ActionStep<MapActions> | Chord | readonly (ActionStep<MapActions> | Chord)[]
)[];

/** Every step that actions of these kinds can make. */
export function actionSteps(kinds: readonly (readonly [name: string, kind: string])[]): string[] {
  return kinds.flatMap(([name, kind]) =>
    kind === 'button' ? name : directionNames(name, kind, ALL_SIDES),
  );
}

/** Checks each step's names with `parse`, and points at the step that it throws for. */
export function parseSteps(given: unknown, parse: (name: string) => string): Steps {
  if (!Array.isArray(given) || !given.length) {
    const problem = DEV
      ? 'A sequence needs a list of steps, such as ["ArrowUp", "ArrowUp", "KeyB"].'
      : '';
    throw bindingError('invalid-binding', problem);
  }
  return Array.from(given, (step: unknown, index) => {
    const fail = (problem: string, code?: string) =>
      stepError(`the sequence ${JSON.stringify(given)}`, index, problem, code);
    const names = toList(step);
    if (!names.length || names.some((name) => typeof name !== 'string'))
      throw fail('Write a name, or a list of names that are alternatives.');
    try {
      return (names as string[]).map(parse);
    } catch (error) {
      throw fail((error as BindingError).message, (error as BindingError).code);
    }
  });
}

export function unknownStep(name: string, known: readonly string[]): BindingError {
  const problem = `"${name}" is no button action, nor a direction of one. Did you mean "${nearest(name, known)}"?`;
  return bindingError('unknown-action', problem);
}

/** The steps, and which of their names are controls or chords rather than the map's actions. */
export function parseLiveSteps(given: unknown, map: ActionMap | undefined) {
  const actions = Object.entries(map?.actions ?? {});
  const known = actionSteps(actions.map(([name, { kind }]) => [name, kind]));
  const chords = new Set<Binding>();
  const steps = parseSteps(given, (name) => {
    if (known.includes(name)) return name;
    const isOfAction = actions.some(([action]) => action === (deviceNameOf(name) || name));
    if (isOfAction) throw unknownStep(name, known);
    try {
      const chord = parseBinding('button', name, {});
      chords.add(chord);
      return chord as string;
    } catch (error) {
      // Controls begin with a capital, so this was meant for an action.
      throw known[0] && /^[a-z]/.test(name) ? unknownStep(name, known) : error;
    }
  });
  return { steps, chords: [...chords] as Chord[] };
}
