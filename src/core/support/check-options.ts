/** Checks a programmer's options against rules. Call it behind `DEV`. */
import { invalidOption, type Place } from './binding-error.js';
import { nearest } from './nearest.js';
import { isCount, isFlag, isNumber, isObject, isPositive, isText } from './predicates.js';

export type Rule = readonly [isValid: (value: unknown) => boolean, expected: string];
export type Rules = Readonly<Record<string, Rule>>;

export const FLAG: Rule = [isFlag, 'true or false'];
export const TEXT: Rule = [isText, 'a string'];
export const SIGNAL: Rule = [(value) => 'aborted' in Object(value), 'an AbortSignal'];
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function'];
export const POSITIVE: Rule = [isPositive, 'a number above 0'];
export const PLAYER: Rule = [isCount, 'a whole number from 0'];
/** Unlike `MILLISECONDS`, it may be `Infinity`. */
export const AGE: Rule = [
  (value) => typeof value === 'number' && value >= 0,
  'milliseconds from 0',
];
export const LIST: Rule = [(value) => Array.isArray(value), 'an array'];
export const MILLISECONDS: Rule = [(value) => isNumber(value) && value >= 0, 'milliseconds from 0'];
export const NUMBER: Rule = [isNumber, 'a finite number'];

/** For a limit, which `Infinity` lifts. */
export const orInfinity = ([isValid, expected]: Rule): Rule => [
  (value) => value === Infinity || isValid(value),
  `${expected}, or Infinity`,
];

/** Throws for an option that has no rule, or that breaks its rule. */
export function checkOptions(owner: string, options: unknown, rules: Rules, place?: Place): void {
  const fail = (problem: string) => invalidOption(problem, place);
  if (!isObject(options)) throw fail(`The options of ${owner} must be an object.`);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const names = Object.keys(rules);
    if (!names.includes(name)) {
      throw fail(
        `${owner} has no option "${name}". Did you mean "${nearest(name, names)}"? It takes: ${names.join(', ')}.`,
      );
    }
    const [isValid, expected] = rules[name]!;
    if (isValid(value)) continue;
    const shown =
      typeof value === 'number' || typeof value === 'function'
        ? String(value)
        : JSON.stringify(value);
    throw fail(`The option "${name}" of ${owner} is ${shown}. Make it ${expected}.`);
  }
}
