/** A built Storybook is a production build, so these checks are not behind `DEV`. */
import type { PadFamily } from '../core/model/controls/pad-family.js';
import { invalidOption } from '../core/support/binding-error.js';
import { nearest } from '../core/support/nearest.js';
import { isFlag, isObject } from '../core/support/predicates.js';

const KEYS = ['pad', 'connected', 'folded', 'saves'];
const FAMILIES: readonly PadFamily[] = ['xbox', 'playstation', 'nintendo', 'generic'];

export interface Setup {
  readonly pads: readonly { readonly family: PadFamily; readonly isConnected: boolean }[];
  readonly isFolded: boolean;
  readonly saves: boolean;
}

const wrongValue = (path: string, value: unknown, expected: string) =>
  invalidOption(`The parameter ${path} is ${JSON.stringify(value)}. Make it ${expected}.`);

function checkNames(parameters: object, given: object): void {
  const misspelt = Object.keys(parameters).find(
    (key) => key !== 'gameInput' && /^game[-_ ]?inputs?$/i.test(key),
  );
  if (misspelt) throw invalidOption(`The parameter "${misspelt}" should be spelt "gameInput".`);
  const unknown = Object.keys(given).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw invalidOption(
      `The parameter gameInput has no key "${unknown}". Did you mean "${nearest(unknown, KEYS)}"? It takes: ${KEYS.join(', ')}.`,
    );
}

function toFamily(given: unknown): PadFamily {
  const family = FAMILIES.find((known) => known === given);
  if (family) return family;
  throw wrongValue('gameInput.pad', given, `one of ${FAMILIES.join(', ')}, or a list of them`);
}

/** Checks a story's `gameInput` parameter, and fills in its defaults. */
export function readSetup(parameters: { readonly gameInput?: unknown }): Setup {
  const { gameInput = {} } = parameters;
  if (!isObject(gameInput) || Array.isArray(gameInput))
    throw wrongValue('gameInput', gameInput, "an object, such as { pad: 'xbox' }");
  checkNames(parameters, gameInput);
  const given = gameInput as Record<string, unknown>;
  const { pad = [], connected = true, folded = false, saves = false } = given;
  const families = [pad].flat().map(toFamily);
  const flags: unknown[] = Array.isArray(connected) ? connected : families.map(() => connected);
  if (![connected].flat().every(isFlag) || flags.length !== families.length)
    throw wrongValue('gameInput.connected', connected, 'a boolean, or a list of one for each pad');
  if (!isFlag(folded)) throw wrongValue('gameInput.folded', folded, 'a boolean');
  if (!isFlag(saves)) throw wrongValue('gameInput.saves', saves, 'a boolean');
  return {
    pads: families.map((family, index) => ({ family, isConnected: flags[index] === true })),
    isFolded: folded === true,
    saves: saves === true,
  };
}
