import { invalidOption } from '../../support/binding-error.js';
import { NUMBER, POSITIVE, TEXT, checkOptions } from '../../support/check-options.js';
import { DEV, warnOnce } from '../../support/dev.js';
import { hasOwn, isFlag, isObject, isText } from '../../support/predicates.js';
import { toWords } from '../labels/labels.js';
import { withProfile, withSetting } from './edit.js';
import { entriesAt, type Profile, type Profiles } from './format.js';
import { isSameSetting } from './settings.js';

export type SettingValue = number | boolean | string;

/** A game's own setting, from `defineSetting`. It is inert, frozen data. */
export interface GameSetting<Value extends SettingValue = SettingValue> {
  readonly name: string;
  readonly label: string | undefined;
  readonly default: Value;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly unit?: string;
  /** The label of each choice, by its value. */
  readonly options?: Readonly<Record<string, string>>;
  /** The same values and labels, in the order that players see them. */
  readonly choices?: readonly (readonly [value: string, label: string])[];
}

interface Labelled {
  /** The name that players see. Defaults to the setting's own name, in words. */
  readonly label?: string;
}

interface NumberSetting extends Labelled {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** Of the panel's slider. Defaults to 1, or to a hundredth of a range of 10 or less. */
  readonly step?: number;
  /** Shown after the number, such as `'ms'`. */
  readonly unit?: string;
}

interface ChoiceSetting<Choice extends string> extends Labelled {
  /** A list of values or `[value, label]` pairs, or an object with a label for each value. */
  readonly options:
    | readonly (Choice | readonly [value: Choice, label: string])[]
    | Readonly<Record<Choice, string>>;
  /** Defaults to the first. */
  readonly default?: NoInfer<Choice>;
}

const PREFIX = 'game.';

function fits(
  { default: usual, min = -Infinity, max = Infinity, options }: GameSetting,
  value: unknown,
): boolean {
  if (typeof value !== typeof usual) return false;
  return typeof value === 'number'
    ? value >= min && value <= max
    : !options || hasOwn(options, value as string);
}

function rangeOf({ default: usual, min, max, choices }: GameSetting): string {
  if (choices) return `one of: ${choices.map(([value]) => value).join(', ')}`;
  return typeof usual === 'number' ? `a number from ${min} to ${max}` : 'true or false';
}

function checkSetting(name: unknown, given: unknown): void {
  if (!isText(name) || !name || !isObject(given))
    throw invalidOption(
      'Give defineSetting a name and a description: defineSetting("subtitles", { default: true }).',
    );
  const owner = `the setting "${name}"`;
  const isPair = (item: unknown) => Array.isArray(item) && item.length === 2 && item.every(isText);
  const hasTexts = (value: unknown) =>
    isObject(value) &&
    Object.keys(value).length > 0 &&
    Object.values(value).every((item) => isText(item) || (Array.isArray(value) && isPair(item)));
  if (given.options !== undefined) {
    checkOptions(owner, given, {
      label: TEXT,
      default: TEXT,
      options: [
        hasTexts,
        'a list of strings or of [value, label] pairs, or a label for each value',
      ],
    });
    const values = Array.isArray(given.options) ? [] : Object.keys(given.options as object);
    const numbers = values.filter((value) => /^(0|[1-9]\d*)$/.test(value));
    if (numbers.length && numbers.length < values.length)
      warnOnce(
        given,
        `JavaScript moves an object's whole-number keys to its front, so ${owner} has its choices in the order ${values.join(', ')}. To set the order, give "options" a list of [value, label] pairs.`,
      );
  } else if (typeof given.default === 'number')
    checkOptions(
      owner,
      { min: null, max: null, ...given },
      { label: TEXT, default: NUMBER, min: NUMBER, max: NUMBER, step: POSITIVE, unit: TEXT },
    );
  else
    checkOptions(
      owner,
      { default: null, ...given },
      { label: TEXT, default: [isFlag, 'true, false or a number, or else give "options"'] },
    );
}

/** Describes a number of the game's own that each player sets. It is kept in their profile as `game.<name>`. */
export function defineSetting(name: string, setting: NumberSetting): GameSetting<number>;
/** Describes a switch of the game's own. */
export function defineSetting(
  name: string,
  setting: Labelled & { readonly default: boolean },
): GameSetting<boolean>;
/** Describes a choice of the game's own. */
export function defineSetting<const Choice extends string>(
  name: string,
  setting: ChoiceSetting<Choice>,
): GameSetting<Choice>;
export function defineSetting(
  name: string,
  given: Labelled &
    Partial<Omit<NumberSetting, 'default'>> & {
      default?: SettingValue;
      options?: ChoiceSetting<string>['options'];
    },
): GameSetting {
  if (DEV) checkSetting(name, given);
  const { options, label, ...rest } = given;
  const listed = Array.isArray(options) ? options : Object.entries(options ?? {});
  const choices = (listed as (string | [string, string])[]).map((item) =>
    Object.freeze<[string, string]>(isText(item) ? [item, toWords(item)] : [...item]),
  );
  const setting: GameSetting = Object.freeze({
    ...rest,
    name,
    label,
    default: given.default ?? choices[0]![0],
    ...(options && {
      options: Object.freeze(Object.fromEntries(choices)),
      choices: Object.freeze(choices),
    }),
  });
  if (DEV && !fits(setting, setting.default))
    throw invalidOption(
      `The default of the setting "${name}" is ${setting.default}. Make it ${rangeOf(setting)}.`,
    );
  return setting;
}

/** What is stored, or the default if that is missing or no longer fits. */
export function readGameSetting<Value extends SettingValue>(
  { settings }: Profile,
  setting: GameSetting<Value>,
): Value {
  const key = { name: PREFIX + setting.name };
  const entry = entriesAt(settings, undefined, undefined).find(
    (other) => isSameSetting(other, key) && fits(setting, other.value),
  );
  return (entry?.value as Value | undefined) ?? setting.default;
}

/** Throws now for a value that does not fit, and otherwise gives the change that stores it. */
export function gameSettingEdit(
  setting: GameSetting,
  value: SettingValue,
  player: number | undefined,
) {
  if (!fits(setting, value))
    throw invalidOption(
      DEV
        ? `The setting "${setting.name}" cannot be ${String(value)}. Make it ${rangeOf(setting)}.`
        : '',
    );
  const key = { name: PREFIX + setting.name };
  const stored = value === setting.default ? undefined : value;
  return (players: Profiles): Profiles =>
    withProfile(players, player, (profile) => withSetting(profile, key, stored));
}
