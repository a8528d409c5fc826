import { keyNames, modifierBit, type Key } from '../../model/controls/keys.js';
import { checkActionName } from '../../model/maps/options.js';
import type { ActionMap, Actions, AxisBinding, VectorBinding } from '../../model/maps/types.js';
import { invalidOption } from '../../support/binding-error.js';
import { FLAG, type Rules } from '../../support/check-options.js';
import { nearest } from '../../support/nearest.js';
import { isObject } from '../../support/predicates.js';

interface KeysOfKind {
  button: Key;
  axis: AxisBinding<Key>;
  vector: VectorBinding<Key>;
  delta: never;
  point: never;
}

/** The keys that an engine expects for each action: one for a button, two for an axis, four for a vector. */
export type BridgedKeys<MapActions extends Actions = Actions> = {
  readonly [Name in keyof MapActions]?: KeysOfKind[MapActions[Name]['kind']] | undefined;
};

type Target = Element | Document | Window;

/** What a key bridge takes besides the options of an activation. */
export interface KeyBridgeOptions {
  /**
   * Where the keys are sent, or a ref to it. They bubble from there to the document and the window.
   * Defaults to the game's first canvas, or else its element or the body.
   */
  readonly target?: Target | { readonly current: Target | null } | null | undefined;
  /** A held key repeats, as on a real keyboard. Defaults to `true`. */
  readonly repeat?: boolean | undefined;
}

/** An action's keys in the order right, left, down, up. A button has only the first. */
export function listKeys(keys: NonNullable<BridgedKeys[string]>): readonly string[] {
  if (typeof keys !== 'object') return [keys];
  return 'up' in keys
    ? [keys.right, keys.left, keys.down, keys.up]
    : [keys.positive, keys.negative];
}

/** Call it behind `DEV`. */
export const bridgeRules = (): Rules => ({
  target: [
    (value) => value === null || isObject(value),
    'an element, a ref, a document or a window',
  ],
  repeat: FLAG,
});

/** Call it behind `DEV`. */
export function checkBridgedKeys(map: ActionMap, keys: BridgedKeys): void {
  if (!isObject(keys))
    throw invalidOption('A key bridge needs the keys to send, such as { jump: "KeyZ" }.');
  // A modifier with no side is no key.
  const codes = keyNames().filter(
    (name) => name !== 'Mod' && (!modifierBit(name) || /Left|Right/.test(name)),
  );
  for (const [action, given] of Object.entries(keys as BridgedKeys)) {
    checkActionName(map, action);
    if (given === undefined) continue;
    const place = { map: map.id, action };
    const { kind } = map.actions[action]!;
    const [count, remedy] = {
      button: [1, 'Give it one key, such as "KeyZ".'],
      axis: [2, 'Give it two keys, as { negative, positive }.'],
      vector: [4, 'Give it four keys, as { up, down, left, right } or ARROWS.'],
    }[kind as string] ?? [0, 'Keys cannot stand for it. Use a button, an axis or a vector.'];
    const list = given === null ? [] : listKeys(given);
    if (list.length !== count || list.some((code) => typeof code !== 'string'))
      throw invalidOption(`The key bridge's action is of the kind "${kind}". ${remedy}`, place);
    const unknown = list.find((code) => !codes.includes(code));
    if (unknown === undefined) continue;
    const whole = modifierBit(unknown) ? `${unknown}Left` : unknown.replace(/^.$/, 'Key$&');
    const guess = nearest(whole, codes);
    const problem = `The key bridge sends keys by their code, and "${unknown}" is none. Did you mean "${guess}"?`;
    throw invalidOption(problem, place);
  }
}
