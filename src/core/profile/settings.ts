import type { Engine } from '../engine.js';
import { onePer } from '../one-per.js';
import type { PadFamily } from '../players/pad-family.js';
import { isFlag, isObject } from '../predicates.js';
import { EMPTY_PROFILE, type Profile, type SettingKey } from './format.js';

/** A player's settings that hold for the whole game. */
export interface PlayerSettings {
  /** Multiplies rumble, from 0 to 1. Defaults to 1. */
  readonly rumble: number;
  /** Multiplies every timing window, from 0.5 to 4. Defaults to 1. */
  readonly timeScale: number;
  /** Whose symbols prompts show. Defaults to `'auto'`, the pad's own. */
  readonly padFamily: PadFamily | 'auto';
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
}

export interface SettingValues extends PlayerSettings, ActionSettings {
  /** How to read a pad model that has no standard mapping. Its `device` is the model. */
  readonly calibration: object;
}

const between = (least: number, most: number) => (value: unknown) =>
  typeof value === 'number' && value >= least && value <= most;

export const SETTING_CHECKS: Record<keyof SettingValues, (value: unknown) => boolean> = {
  rumble: /* @__PURE__ */ between(0, 1),
  timeScale: /* @__PURE__ */ between(0.5, 4),
  padFamily: (value) =>
    ['auto', 'xbox', 'playstation', 'nintendo', 'generic'].includes(value as string),
  sensitivity: /* @__PURE__ */ between(0.1, 5),
  invertX: isFlag,
  invertY: isFlag,
  deadZone: /* @__PURE__ */ between(0, 0.9),
  toggle: isFlag,
  turbo: isFlag,
  calibration: isObject,
};

export const isSameSetting = (a: SettingKey, b: SettingKey): boolean =>
  a.name === b.name && a.map === b.map && a.action === b.action && a.device === b.device;

/** A saved setting, or `undefined` if it is unset or bad. */
export function readSetting<Name extends keyof SettingValues>(
  { settings }: Profile,
  key: SettingKey & { readonly name: Name },
): SettingValues[Name] | undefined {
  const entry = settings.find(
    (other) => isSameSetting(other, key) && SETTING_CHECKS[key.name](other.value),
  );
  return entry?.value as SettingValues[Name] | undefined;
}

/** Input that names no player uses player 0's profile. */
export function profileOf(engine: Engine, player = 0): Profile {
  return engine.profiles.players[Math.max(0, player)] ?? EMPTY_PROFILE;
}

export const PLAYER_DEFAULTS: PlayerSettings = { rumble: 1, timeScale: 1, padFamily: 'auto' };

const settingsIn = /* @__PURE__ */ onePer((profile: Profile): PlayerSettings =>
  Object.freeze({
    rumble: readSetting(profile, { name: 'rumble' }) ?? PLAYER_DEFAULTS.rumble,
    timeScale: readSetting(profile, { name: 'timeScale' }) ?? PLAYER_DEFAULTS.timeScale,
    padFamily: readSetting(profile, { name: 'padFamily' }) ?? PLAYER_DEFAULTS.padFamily,
  }),
);

/** The same object until the profile changes. */
export function settingsOf(engine: Engine, player?: number): PlayerSettings {
  return settingsIn(profileOf(engine, player));
}
