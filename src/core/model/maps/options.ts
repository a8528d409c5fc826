/** Checks of actions and activations for a programmer's mistakes. Call them behind `DEV`. */
import {
  FLAG,
  FUNCTION,
  MILLISECONDS,
  NUMBER,
  PLAYER,
  POSITIVE,
  TEXT,
  checkOptions,
  type Rule,
  type Rules,
} from '../../support/check-options.js';
import { nearest } from '../../support/nearest.js';
import { bindingError, invalidOption, type Place } from '../../support/binding-error.js';
import { isFlag, isNumber, isObject, isPositive, isText } from '../../support/predicates.js';
import type { Action, ActionKind, ActionMap, ActivationOptions } from './types.js';

const TIME: Rule = [(value) => isFlag(value) || isPositive(value), 'true, or milliseconds above 0'];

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
    smoothing: MILLISECONDS,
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
  checkOptions(`${kind}()`, options, actionRules(kind), place);
  if (options.hold && options.tap) {
    throw invalidOption(
      'No press is both a hold and a tap. Make them two actions on the same control.',
      place,
    );
  }
}

export function checkActionName(map: ActionMap, name: string): void {
  if (Object.hasOwn(map.actions, name)) return;
  const problem = `There is no such action. Did you mean "${nearest(name, Object.keys(map.actions))}"?`;
  throw bindingError('unknown-action', problem, { map: map.id, action: name });
}

export function checkActivation(map: ActionMap, options: ActivationOptions, more: Rules): void {
  if (!map?.actions)
    throw invalidOption('That is no action map. Pass what defineActionMap returns.');
  const handlers: Rule = [
    (value) =>
      isObject(value) &&
      Object.values(value).every((handler) => !handler || typeof handler === 'function'),
    'an object of functions keyed by action, such as { fire: () => {} }',
  ];
  checkOptions(
    'an activation',
    options,
    {
      priority: NUMBER,
      global: FLAG,
      player: PLAYER,
      toWorld: FUNCTION,
      onPress: handlers,
      onRelease: handlers,
      onCancel: handlers,
      onChange: handlers,
      ...more,
    },
    { map: map.id },
  );
  const { onPress, onRelease, onCancel, onChange } = options;
  for (const name of Object.keys({ ...onPress, ...onRelease, ...onCancel, ...onChange }))
    checkActionName(map, name);
}
