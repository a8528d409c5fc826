/** The stored form of players' profiles. docs/profiles.md describes it; it must open forever. */

import { onePer } from '../../support/one-per.js';
import { MENU_MAP_ID } from '../maps/menu-actions.js';

export const PROFILE_FORMAT = 'react-game-input/profiles';
export const PROFILE_VERSION = 1;
export const MAX_PROFILE_SIZE = 1_000_000;

/** One slot that differs from the game's default. Entries come from outside, so any may be bad. */
export interface BindingEntry {
  readonly map: string;
  readonly action: string;
  readonly device: string;
  readonly slot: number;
  /** The default that it stands in for, which finds the slot again after an update reorders them. */
  readonly replaces: unknown;
  /** `null` is unbound. */
  readonly binding: unknown;
  /** The actions, as `map/action`, that the player chose to let share it. */
  readonly shares?: readonly string[];
}

/** Which setting: the player's own, or with `map` and `action` one action's. */
export interface SettingKey {
  readonly name: string;
  readonly map?: string | undefined;
  readonly action?: string | undefined;
  readonly device?: string | undefined;
}

export interface SettingEntry extends SettingKey {
  readonly value: unknown;
}

export interface Profile {
  readonly bindings: readonly BindingEntry[];
  readonly settings: readonly SettingEntry[];
}

export type Profiles = readonly Profile[];

export const EMPTY_PROFILE: Profile = { bindings: [], settings: [] };
export const NO_PROFILES: Profiles = [];

type Placed = Pick<SettingKey, 'map' | 'action'>;

const indexOf = /* @__PURE__ */ onePer((entries: readonly Placed[]) => {
  const maps = new Map<unknown, Map<unknown, Placed[]>>();
  for (const entry of entries) {
    const actions = maps.get(entry.map) ?? new Map<unknown, Placed[]>();
    const own = actions.get(entry.action) ?? [];
    own.push(entry);
    maps.set(entry.map, actions.set(entry.action, own));
  }
  return maps;
});

/** One action's entries, or with no map and action the player's own. A list is indexed once. */
export function entriesAt<Entry extends Placed>(
  entries: readonly Entry[],
  map: string | undefined,
  action: string | undefined,
): readonly Entry[] {
  return (indexOf(entries).get(map)?.get(action) ?? []) as Entry[];
}

const MENU_SETTINGS = ['swapConfirm', 'menuRepeat', 'scanning'];

/** Whether a player has changed a binding or a setting that bears on a map's actions. */
export const hasEntriesFor = ({ bindings, settings }: Profile, map: string): boolean =>
  indexOf(bindings).has(map) ||
  indexOf(settings).has(map) ||
  settings.some(
    ({ name }) =>
      name === 'timeScale' || (map.startsWith(MENU_MAP_ID) && MENU_SETTINGS.includes(name)),
  );

const listOf = <Item>(value: unknown) => (Array.isArray(value) ? (value as Item[]) : []);
const entriesOf = <Entry>(value: unknown) =>
  listOf<Entry>(value).filter((entry) => entry && typeof entry === 'object');

/** Each player's profile, or `undefined` if the text cannot be read. Entries are checked on use. */
export function parseProfiles(text: string): Profile[] | undefined {
  try {
    if (text.length > MAX_PROFILE_SIZE) return undefined;
    const { format, version, players } = JSON.parse(text.trim()) as Record<string, unknown>;
    if (format !== PROFILE_FORMAT || version !== PROFILE_VERSION || !Array.isArray(players))
      return undefined;
    // This throws for what is nested too deeply to be written out again.
    JSON.stringify(players);
    return listOf<Partial<Profile> | null>(players).map((player) => ({
      bindings: entriesOf(player?.bindings),
      settings: entriesOf(player?.settings),
    }));
  } catch {
    return undefined;
  }
}

export function stringifyProfiles(players: readonly Profile[], indent?: number): string {
  return JSON.stringify(
    { format: PROFILE_FORMAT, version: PROFILE_VERSION, players },
    null,
    indent,
  );
}
