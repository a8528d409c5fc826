/** Checks for a programmer's mistakes. They run in development only. */
import { nearest } from '../controls/nearest.js';
import { bindingError, type Place } from '../controls/parse.js';
import type { MaskFilter } from '../routing/mask.js';
import type { Action, ActionKind, ActionMap, ActivationOptions } from './types.js';

export type Rule = readonly [isValid: (value: unknown) => boolean, expected: string];
export type Rules = Readonly<Record<string, Rule>>;

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isPositive = (value: unknown) => isNumber(value) && value > 0;
const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const FLAG: Rule = [isFlag, 'true or false'];
export const TEXT: Rule = [isText, 'a string'];
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function'];
export const POSITIVE: Rule = [isPositive, 'a number above 0'];
export const PLAYER: Rule = [
  (value) => Number.isInteger(value) && (value as number) >= 0,
  'a whole number from 0',
];
export const AGE: Rule = [
  (value) => typeof value === 'number' && value >= 0,
  'milliseconds from 0',
];
export const LIST: Rule = [(value) => Array.isArray(value), 'an array'];
const TIME: Rule = [(value) => isFlag(value) || isPositive(value), 'true, or milliseconds above 0'];

/** Throws for an option that has no rule, or that breaks its rule. */
export function checkOptions(place: Place, owner: string, options: unknown, rules: Rules): void {
  const fail = (problem: string) => bindingError(place, 'invalid-option', problem);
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

function actionRules(kind: ActionKind): Rules {
  const repeat: Rule = [
    (value) =>
      isFlag(value) ||
      (isObject(value) &&
        Object.entries(value).every(
          ([key, ms]) =>
            ms === undefined || (/^(delay|interval)$/.test(key) && isNumber(ms) && ms >= 1),
        )),
    'true, or { delay, interval } with at least 1 ms each',
  ];
  const analog: Rules = {
    repeat,
    opposite: [
      (value) => ['neutral', 'last', 'first'].includes(value as string),
      '"neutral", "last" or "first"',
    ],
    deadZone: [
      (value) => isNumber(value) && value >= 0 && value < 0.95,
      'a number from 0 up to 0.95',
    ],
    curve: [
      (value) => isPositive(value) || typeof value === 'function',
      'an exponent above 0, or a function',
    ],
    smoothing: [(value) => isNumber(value) && value >= 0, 'milliseconds from 0'],
  };
  const own: Record<ActionKind, Rules> = {
    button: {
      repeat,
      hold: TIME,
      tap: TIME,
      tapCount: [(value) => Number.isInteger(value) && isPositive(value), 'a whole number from 1'],
      toggle: FLAG,
      within: POSITIVE,
    },
    axis: analog,
    vector: analog,
    delta: { speed: POSITIVE },
    point: {},
  };
  return {
    ...own[kind],
    label: TEXT,
    required: FLAG,
    remappable: FLAG,
    renamedFrom: [(value) => [value].flat().every(isText), 'a name or a list of names'],
    preventDefault: FLAG,
    whileTyping: FLAG,
  };
}

export function checkAction(place: Place, { kind, options }: Action): void {
  checkOptions(place, `${kind}()`, options, actionRules(kind));
  if (options.hold && options.tap) {
    throw bindingError(
      place,
      'invalid-option',
      'No press is both a hold and a tap. Make them two actions on the same control.',
    );
  }
}

export function checkActionName(map: ActionMap, name: string): void {
  if (Object.hasOwn(map.actions, name)) return;
  const problem = `There is no such action. Did you mean "${nearest(name, Object.keys(map.actions))}"?`;
  throw bindingError({ map: map.id, action: name }, 'unknown-action', problem);
}

export function checkActivation(map: ActionMap, options: ActivationOptions, more: Rules): void {
  if (!map?.actions)
    throw bindingError(
      {},
      'invalid-option',
      'That is no action map. Pass what defineActionMap returns.',
    );
  const handlers: Rule = [
    (value) =>
      isObject(value) &&
      Object.values(value).every((handler) => !handler || typeof handler === 'function'),
    'an object of functions keyed by action, such as { fire: () => {} }',
  ];
  checkOptions({ map: map.id }, 'an activation', options, {
    priority: [isNumber, 'a finite number'],
    global: FLAG,
    player: PLAYER,
    toWorld: FUNCTION,
    onPress: handlers,
    onRelease: handlers,
    onCancel: handlers,
    onChange: handlers,
    ...more,
  });
  const { onPress, onRelease, onCancel, onChange } = options;
  for (const name of Object.keys({ ...onPress, ...onRelease, ...onCancel, ...onChange }))
    checkActionName(map, name);
}

export function checkMask(filter: MaskFilter): void {
  checkOptions({}, 'a mask', filter, {
    maps: LIST,
    actions: LIST,
    devices: [
      (value) => Array.isArray(value) && !value.some((name) => /^pad$/i.test(name as string)),
      'an array of kinds, where pads are "gamepad"',
    ],
    player: PLAYER,
  });
}
