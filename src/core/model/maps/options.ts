/** Checks of actions and activations for a programmer's mistakes. Call them behind `DEV`. */
import { bindingError, invalidOption, type Place } from '../../support/binding-error.js';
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
import {
  hasOwn,
  isCount,
  isFlag,
  isListOf,
  isNumber,
  isObject,
  isPositive,
  isText,
} from '../../support/predicates.js';
import type { Action, ActionKind, ActionMap, ActivationOptions, AnyOptions } from './types.js';

interface Option {
  /** The kinds of action that take it. Without this, all do. */
  readonly kinds?: readonly ActionKind[];
  readonly rule: Rule;
  /** The options that it cannot be given with. */
  readonly excludes?: readonly (keyof AnyOptions)[];
}

const isRepeat = (value: unknown) =>
  isFlag(value) ||
  (isObject(value) &&
    Object.entries(value).every(
      ([key, ms]) =>
        ms === undefined ||
        (key === 'adjustable'
          ? isFlag(ms)
          : /^(delay|interval)$/.test(key) && isNumber(ms) && ms >= 1),
    ));

/** Every option that a game can give an action. It is made on demand, so production drops it. */
function optionTable(): Record<Exclude<keyof AnyOptions, 'timeScale' | 'scales'>, Option> {
  const button = ['button'] as const;
  const vector = ['vector'] as const;
  const analog = ['axis', 'vector'] as const;
  const time: Rule = [
    (value) => isFlag(value) || isPositive(value),
    'true, or milliseconds above 0',
  ];
  const option = (kinds: Option['kinds'], isValid: Rule[0], expected: string): Option => ({
    kinds,
    rule: [isValid, expected],
  });
  return {
    repeat: option(
      [...button, ...analog],
      isRepeat,
      'true, or { delay, interval, adjustable } with at least 1 ms each',
    ),
    hold: { kinds: button, rule: time, excludes: ['tap', 'interaction'] },
    tap: { kinds: button, rule: time, excludes: ['interaction'] },
    tapCount: option(button, (value) => isCount(value) && value > 0, 'a whole number from 1'),
    toggle: { kinds: button, rule: FLAG },
    unless: { kinds: button, rule: TEXT, excludes: ['hold', 'tap', 'tapCount', 'interaction'] },
    within: { kinds: button, rule: POSITIVE },
    interaction: option(
      button,
      (value) => isObject(value) && value.kind === 'interaction',
      'what defineInteraction returns',
    ),
    opposite: option(
      analog,
      (value) => ['neutral', 'last', 'first'].includes(value as string),
      '"neutral", "last" or "first"',
    ),
    deadZone: option(
      analog,
      (value) => isNumber(value) && value >= 0 && value < 0.95,
      'a number from 0 up to 0.95',
    ),
    curve: option(
      analog,
      (value) => isPositive(value) || typeof value === 'function',
      'an exponent above 0, or a function',
    ),
    directions: {
      ...option(vector, (value) => value === 4 || value === 8, '4 or 8'),
      excludes: ['smoothing'],
    },
    keepDirection: { kinds: vector, rule: FLAG },
    radius: { kinds: vector, rule: POSITIVE },
    smoothing: { kinds: analog, rule: MILLISECONDS },
    processors: option(analog, (value) => isListOf(value, FUNCTION[0]), 'a list of functions'),
    speed: { kinds: ['delta'], rule: POSITIVE },
    label: { rule: TEXT },
    directionLabels: option(
      analog,
      (value) =>
        isObject(value) &&
        Object.entries(value).every(
          ([key, text]) => /^(negative|positive|up|down|left|right)$/.test(key) && isText(text),
        ),
      'texts by direction: negative and positive, or up, down, left and right',
    ),
    required: { rule: FLAG },
    remappable: { rule: FLAG },
    renamedFrom: { rule: [(value) => [value].flat().every(isText), 'a name or a list of names'] },
    preventDefault: { rule: FLAG },
    whileTyping: { rule: FLAG },
    touch: { rule: FLAG },
  };
}

export function checkAction(place: Place, { kind, options }: Action): void {
  const table = Object.entries(optionTable());
  const given = table.filter(([name]) => options?.[name as keyof AnyOptions] !== undefined);
  const suits = ([, { kinds }]: [string, Option]) => kinds?.includes(kind) ?? true;
  const [misplaced, { kinds = [] } = {}] = given.find((option) => !suits(option)) ?? [];
  if (misplaced) {
    const problem = `${kind}() has no option "${misplaced}". Remove it, or use ${kinds.join('() or ')}().`;
    throw invalidOption(problem, place);
  }
  const rules = Object.fromEntries(table.filter(suits).map(([name, { rule }]) => [name, rule]));
  checkOptions(`${kind}()`, options, rules, place);
  for (const [name, { excludes }] of given) {
    const other = options[name as keyof AnyOptions] && excludes?.find((each) => options[each]);
    if (!other) continue;
    const problem = `"${name}" and "${other}" do not go together. Remove one, or make them two actions on the same control.`;
    throw invalidOption(problem, place);
  }
}

/** Throws unless each `unless` names an action that takes time to fire. */
export function checkRivals(map: ActionMap): void {
  for (const [action, { options }] of Object.entries(map.actions)) {
    const { unless } = options;
    const place = { map: map.id, action };
    if (unless === undefined) continue;
    if (!hasOwn(map.actions, unless)) {
      const problem = `"unless" names "${unless}", but its map has no such action. Did you mean "${nearest(unless, Object.keys(map.actions))}"?`;
      throw bindingError('unknown-action', problem, place);
    }
    const { hold, tapCount = 1 } = map.actions[unless]!.options;
    if (hold || tapCount > 1) continue;
    const problem = `"unless" names "${unless}", which presses at once. Name a button with "hold", or with a "tapCount" from 2.`;
    throw invalidOption(problem, place);
  }
}

export function checkActionName(map: ActionMap, name: string): void {
  if (hasOwn(map.actions, name)) return;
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
      origin: FUNCTION,
      onPress: handlers,
      onRelease: handlers,
      onCancel: handlers,
      onChange: handlers,
      onNeedsFrame: FUNCTION,
      ...more,
    },
    { map: map.id },
  );
  const { onPress, onRelease, onCancel, onChange } = options;
  for (const name of Object.keys({ ...onPress, ...onRelease, ...onCancel, ...onChange }))
    checkActionName(map, name);
}
