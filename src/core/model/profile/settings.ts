import { onePer } from '../../support/one-per.js';
import type { PadFamily } from '../controls/pad-family.js';
import { repeatTimesOf } from '../maps/times.js';
import type { AnyOptions } from '../maps/types.js';
import { entriesAt, type Profile, type SettingKey } from './format.js';

/** A player's settings that hold for the whole game. */
export interface PlayerSettings {
  /** Multiplies rumble, from 0 to 1. Defaults to 1. */
  readonly rumble: number;
  /** Multiplies the times that the player must meet, from 0.5 to 4. Defaults to 1. */
  readonly timeScale: number;
  /** Whose symbols prompts show. Defaults to `'auto'`, the pad's own. */
  readonly padFamily: PadFamily | 'auto';
  /** In menus, `Pad.East` confirms and `Pad.South` goes back. Defaults to `false`. */
  readonly swapConfirm: boolean;
  /** Nothing hears the left stick inside this, from 0 to 0.9. Defaults to 0. */
  readonly leftStickDeadZone: number;
  /** Nothing hears the right stick inside this, from 0 to 0.9. Defaults to 0. */
  readonly rightStickDeadZone: number;
  /** A press within this long of the same control's release is dropped, up to 1000 ms. Defaults to 0. */
  readonly debounce: number;
  /** How far a trigger or stick goes to press a button, from 0.1 to 0.9. Defaults to 0.5. */
  readonly pressPoint: number;
  /** The wait before a held direction repeats in menus, up to 3000 ms. 0 is never. Defaults to 400. */
  readonly menuRepeat: number;
  /** Menus step through their controls by themselves, or by `nextControl` alone. Defaults to `'off'`. */
  readonly scanning: 'off' | 'timer' | 'switch';
  /** How long scanning by timer stays on each control, from 500 to 5000 ms. Defaults to 1500. */
  readonly scanInterval: number;
}

/** A player's settings for one action. */
export interface ActionSettings {
  /** Multiplies the value from one kind of device, from 0.1 to 5. */
  readonly sensitivity: number;
  readonly invertX: boolean;
  readonly invertY: boolean;
  /** From 0 to 0.9. */
  readonly deadZone: number;
  readonly toggle: boolean;
  /** Repeats a held button ten times a second. */
  readonly turbo: boolean;
  /** One plain press does a button that has `hold`, `tapCount` or an `interaction`. */
  readonly singlePress: boolean;
  /** From 16 to 500 ms, for an action whose `repeat` is `adjustable`. */
  readonly repeatDelay: number;
  /** From 1 to 200 ms, for the same actions. */
  readonly repeatInterval: number;
}

export interface SettingValues extends PlayerSettings, ActionSettings {
  /** How to read a pad model that has no standard mapping. Its `device` is the model. */
  readonly calibration: object;
}

export interface Setting {
  /** It is kept once for each player, action, kind of device of an action, or model of pad. */
  readonly per: 'player' | 'action' | 'device' | 'model';
  /** A value must be of its type. */
  readonly default: unknown;
  /** Where the game's options for the action say so, that is the default instead. */
  readonly option?: (options: AnyOptions) => unknown;
  readonly range?: readonly [min: number, max: number, step: number];
  /** Of a number that is no share. */
  readonly unit?: 'ms';
  readonly choices?: readonly string[];
}

/** Checks, defaults and the panel's fields all follow this table, in its order. */
export const SETTINGS: Readonly<Record<keyof SettingValues, Setting>> = {
  rumble: { per: 'player', default: 1, range: [0, 1, 0.05] },
  timeScale: { per: 'player', default: 1, range: [0.5, 4, 0.25] },
  padFamily: {
    per: 'player',
    default: 'auto',
    choices: ['auto', 'xbox', 'playstation', 'nintendo', 'generic'],
  },
  swapConfirm: { per: 'player', default: false },
  leftStickDeadZone: { per: 'player', default: 0, range: [0, 0.9, 0.01] },
  rightStickDeadZone: { per: 'player', default: 0, range: [0, 0.9, 0.01] },
  debounce: { per: 'player', default: 0, range: [0, 1000, 50], unit: 'ms' },
  pressPoint: { per: 'player', default: 0.5, range: [0.1, 0.9, 0.05] },
  menuRepeat: { per: 'player', default: 400, range: [0, 3000, 100], unit: 'ms' },
  scanning: { per: 'player', default: 'off', choices: ['off', 'timer', 'switch'] },
  scanInterval: { per: 'player', default: 1500, range: [500, 5000, 250], unit: 'ms' },
  deadZone: { per: 'action', default: 0.15, option: (own) => own.deadZone, range: [0, 0.9, 0.01] },
  sensitivity: { per: 'device', default: 1, range: [0.1, 5, 0.1] },
  invertX: { per: 'device', default: false },
  invertY: { per: 'device', default: false },
  toggle: { per: 'action', default: false, option: (own) => own.toggle },
  turbo: { per: 'action', default: false },
  singlePress: { per: 'action', default: false },
  repeatDelay: {
    per: 'action',
    default: 300,
    option: (own) => repeatTimesOf(own.repeat).delay,
    range: [16, 500, 1],
    unit: 'ms',
  },
  repeatInterval: {
    per: 'action',
    default: 100,
    option: (own) => repeatTimesOf(own.repeat).interval,
    range: [1, 200, 1],
    unit: 'ms',
  },
  calibration: { per: 'model', default: {} },
};

export function fitsSetting(name: keyof SettingValues, value: unknown): boolean {
  const { default: usual, range, choices } = SETTINGS[name];
  return (
    value !== null &&
    typeof value === typeof usual &&
    (!range || ((value as number) >= range[0] && (value as number) <= range[1])) &&
    (!choices || choices.includes(value as string))
  );
}

/** The settings of some kinds, each with the value that `valueOf` gives it. */
export function settingsPer<Values>(
  kinds: readonly Setting['per'][],
  valueOf: (name: keyof SettingValues, setting: Setting) => unknown,
): Values {
  return Object.fromEntries(
    (Object.entries(SETTINGS) as [keyof SettingValues, Setting][])
      .filter(([, { per }]) => kinds.includes(per))
      .map(([name, setting]) => [name, valueOf(name, setting) ?? setting.default]),
  ) as Values;
}

export const isSameSetting = (a: SettingKey, b: SettingKey): boolean =>
  a.name === b.name && a.map === b.map && a.action === b.action && a.device === b.device;

/** A saved setting, or `undefined` if it is unset or bad. */
export function readSetting<Name extends keyof SettingValues>(
  { settings }: Profile,
  key: SettingKey & { readonly name: Name },
): SettingValues[Name] | undefined {
  const entry = entriesAt(settings, key.map, key.action).find(
    (other) => isSameSetting(other, key) && fitsSetting(key.name, other.value),
  );
  return entry?.value as SettingValues[Name] | undefined;
}

export const defaultPlayerSettings = (): PlayerSettings => settingsPer(['player'], () => undefined);

export const playerSettingsIn = /* @__PURE__ */ onePer((profile: Profile) =>
  Object.freeze(settingsPer<PlayerSettings>(['player'], (name) => readSetting(profile, { name }))),
);
