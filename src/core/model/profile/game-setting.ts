import { invalidOption } from '../../support/binding-error.js';
import { NUMBER, POSITIVE, TEXT, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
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
  /** The values, or a label for each value. */
  readonly options: readonly Choice[] | Readonly<Record<Choice, string>>;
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

function rangeOf({ default: usual, min, max, options }: GameSetting): string {
  if (options) return `one of: ${Object.keys(options).join(', ')}`;
  return typeof usual === 'number' ? `a number from ${min} to ${max}` : 'true or false';
}

function checkSetting(name: unknown, given: unknown): void {
  if (!isText(name) || !name || !isObject(given))
    throw invalidOption(
      'Give defineSetting a name and a description: defineSetting("subtitles", { default: true }).',
    );
  const owner = `the setting "${name}"`;
  const hasTexts = (value: unknown) =>
    isObject(value) && Object.keys(value).length > 0 && Object.values(value).every(isText);
  if (given.options !== undefined)
    checkOptions(owner, given, {
      label: TEXT,
      default: TEXT,
      options: [hasTexts, 'a list of strings, or a label for each'],
    });
  else if (typeof given.default === 'number')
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
  const choices = Array.isArray(options)
    ? (options as string[]).map((value) => [value, toWords(value)] as const)
    : Object.entries(options ?? {});
  const setting: GameSetting = Object.freeze({
    ...rest,
    name,
    label,
    default: given.default ?? choices[0]![0],
    ...(options && { options: Object.freeze(Object.fromEntries(choices)) }),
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
