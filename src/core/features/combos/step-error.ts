import type { ActionKind, ActionMap } from '../../model/maps/types.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import { BindingError } from '../../support/engine-error.js';
import { nearest } from '../../support/nearest.js';

/** Points at one step of a combo. Messages count from 1, and `context.step` from 0. */
export function stepError(combo: string, step: number, problem: string, code?: string) {
  return new BindingError(`In step ${step + 1} of ${combo}: ${problem}`, {
    code: code ?? 'invalid-binding',
    context: { step },
  });
}

/** Throws unless an option names an action of this kind. */
export function checkActionKind(map: ActionMap, option: string, name: string, kind: ActionKind) {
  const names = Object.keys(map.actions).filter((other) => map.actions[other]!.kind === kind);
  if (names.includes(name)) return;
  const remedy = () =>
    names[0] ? `Did you mean "${nearest(String(name), names)}"?` : 'Add one to the map.';
  const problem = DEV
    ? `The option "${option}" must name a ${kind} action, which "${name}" is not. ${remedy()}`
    : '';
  throw bindingError('unknown-action', problem, { map: map.id });
}
