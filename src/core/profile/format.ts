/** The stored form of players' profiles. docs/profiles.md describes it; it must open forever. */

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

export const EMPTY_PROFILE: Profile = { bindings: [], settings: [] };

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
