/**
 * Where a player has put the on-screen controls. Each is a setting with the control's map and action,
 * a `device` such as `portrait/stick` or `landscape/button/ID`, and part of a `ControlLayout`.
 */
import { isObject } from '../../support/predicates.js';
import type { ScreenVariant } from '../controls/feel.js';
import type { ActionMap } from '../maps/types.js';
import { withSetting } from './edit.js';
import { entriesAt, type Profile, type SettingKey } from './format.js';
import { isSameSetting } from './settings.js';
import { namesOf } from './slots.js';

export const TOUCH_LAYOUT = 'touchLayout';

export type Corner = 'bottom-left' | 'bottom-right' | 'top-left' | 'top-right';

/** One on-screen control, with the screen held one way. */
export interface LayoutAddress {
  readonly map: ActionMap;
  readonly action: string;
  readonly variant: ScreenVariant;
  readonly id: string | undefined;
  readonly orientation: 'portrait' | 'landscape';
}

export interface ControlLayout {
  readonly corner: Corner;
  /** CSS pixels from the corner of the safe area. */
  readonly x: number;
  readonly y: number;
  /** Multiplies the size that the game gave it. */
  readonly scale: number;
  readonly opacity: number;
  readonly floating: boolean;
  readonly slide: boolean;
}

export const PLACEMENT_RANGES = {
  x: [0, 10_000],
  y: [0, 10_000],
  scale: [0.5, 2],
  opacity: [0.2, 1],
} as const;

const keysOf = (address: LayoutAddress): SettingKey[] =>
  namesOf(address).map((action) => ({
    name: TOUCH_LAYOUT,
    map: address.map.id,
    action,
    device: [address.orientation, address.variant, address.id].filter(Boolean).join('/'),
  }));

/** What is saved for a control. A value of the wrong type is dropped, and a number kept in range. */
export function readPlacement(
  { settings }: Profile,
  address: LayoutAddress,
): Partial<ControlLayout> | undefined {
  const [saved] = keysOf(address).flatMap((key) =>
    entriesAt(settings, key.map, key.action).filter((entry) => isSameSetting(entry, key)),
  );
  const value = saved?.value;
  if (!isObject(value)) return undefined;
  const sound: Record<string, unknown> = {};
  for (const [name, [min, max]] of Object.entries(PLACEMENT_RANGES))
    if (typeof value[name] === 'number') sound[name] = Math.max(min, Math.min(max, value[name]));
  for (const name of ['floating', 'slide'])
    if (typeof value[name] === 'boolean') sound[name] = value[name];
  if (typeof value.corner === 'string' && /^(top|bottom)-(left|right)$/.test(value.corner))
    sound.corner = value.corner;
  return sound;
}

/** Keeps only what differs from the game's own, so that an update can still change the rest. */
export function withPlacement(
  profile: Profile,
  address: LayoutAddress,
  defaults: ControlLayout,
  changes: Partial<ControlLayout>,
): Profile {
  const next = { ...defaults, ...readPlacement(profile, address), ...changes };
  const differs = (name: string) => Reflect.get(next, name) !== Reflect.get(defaults, name);
  const position = ['corner', 'x', 'y'];
  const kept = Object.entries(next).filter(([name]) =>
    position.includes(name) ? position.some(differs) : differs(name),
  );
  return keysOf(address).reduce(
    (result, key, isFormer) =>
      withSetting(result, key, isFormer || !kept.length ? undefined : Object.fromEntries(kept)),
    profile,
  );
}
