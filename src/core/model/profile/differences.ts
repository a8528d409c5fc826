/** What a change did to the profiles, slot by slot and setting by setting, so that it alone can be undone. */
import { withProfile } from './edit.js';
import {
  EMPTY_PROFILE,
  type BindingEntry,
  type Profile,
  type Profiles,
  type SettingEntry,
} from './format.js';

type Entry = Partial<BindingEntry & SettingEntry>;

/** The entries of one slot or setting, of which there is one or none in a sound profile. */
interface Difference {
  readonly player: number;
  readonly part: keyof Profile;
  readonly before: readonly Entry[];
  readonly after: readonly Entry[];
}

/** By the key of the slot or setting. */
export type Differences = ReadonlyMap<string, Difference>;

const PARTS = ['bindings', 'settings'] as const;

const keyOf = (player: number, part: string, { map, action, device, slot, name }: Entry) =>
  JSON.stringify([player, part, map, action, device, slot, name]);

/** A file may have an entry's fields in any order. */
const textOf = (entries: readonly Entry[]) =>
  JSON.stringify(
    entries.map(({ replaces, binding, shares, value }) => [replaces, binding, shares, value]),
  );

const isSame = (a: readonly Entry[], b: readonly Entry[]) => textOf(a) === textOf(b);

function entriesByKey(players: Profiles, player: number, part: keyof Profile) {
  const byKey = new Map<string, Entry[]>();
  for (const entry of (players[player] ?? EMPTY_PROFILE)[part]) {
    const key = keyOf(player, part, entry);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)!.push(entry);
  }
  return byKey;
}

export function differencesBetween(old: Profiles, next: Profiles): Differences {
  const differences = new Map<string, Difference>();
  for (let player = 0; player < Math.max(old.length, next.length); player++) {
    for (const part of PARTS) {
      if (next[player]?.[part] === old[player]?.[part]) continue;
      const [was, is] = [entriesByKey(old, player, part), entriesByKey(next, player, part)];
      for (const key of new Set([...was.keys(), ...is.keys()])) {
        const [before, after] = [was.get(key) ?? [], is.get(key) ?? []];
        if (!isSame(before, after)) differences.set(key, { player, part, before, after });
      }
    }
  }
  return differences;
}

/** Two changes as one. It reaches no further back than a change that someone else made between them. */
export function combine(first: Differences, second: Differences): Differences {
  const all = new Map(first);
  for (const [key, later] of second) {
    const earlier = all.get(key);
    const { before } = earlier && isSame(earlier.after, later.before) ? earlier : later;
    if (isSame(before, later.after)) all.delete(key);
    else all.set(key, { ...later, before });
  }
  return all;
}

/** The profiles without a change, or `undefined` if it did nothing or part of it has changed since. */
export function revert(players: Profiles, differences: Differences): Profiles | undefined {
  let next = players;
  const all = [...differences];
  for (const player of new Set(all.map(([, difference]) => difference.player))) {
    for (const part of PARTS) {
      const own = all.filter(([, one]) => one.player === player && one.part === part);
      if (!own.length) continue;
      const entries = entriesByKey(players, player, part);
      for (const [key, { before, after }] of own) {
        if (!isSame(entries.get(key) ?? [], after)) return undefined;
        entries.set(key, [...before]);
      }
      next = withProfile(next, player, (profile) => ({
        ...profile,
        [part]: [...entries.values()].flat(),
      }));
    }
  }
  return next === players ? undefined : next;
}
