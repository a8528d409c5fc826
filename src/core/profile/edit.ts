import type { Engine } from '../engine.js';
import { onePer } from '../one-per.js';
import { EMPTY_PROFILE, stringifyProfiles, type Profile, type SettingKey } from './format.js';
import { isSameSetting, type SettingValues } from './settings.js';
import { isSameBinding, namesOf, type ActionAddress, type Slot } from './slots.js';

export type Profiles = readonly Profile[];

/** Why the last save failed. The bindings still work until the page closes. */
export type SaveProblem = 'full' | 'blocked';

interface Saving {
  problem: SaveProblem | undefined;
  /** Keeps the writes to an asynchronous storage in order. */
  pending: Promise<void> | undefined;
}

const savingOf = /* @__PURE__ */ onePer<Engine, Saving>(() => ({
  problem: undefined,
  pending: undefined,
}));

export function saveProblemOf(engine: Engine): SaveProblem | undefined {
  return savingOf(engine).problem ?? (engine.profiles.isBlocked ? 'blocked' : undefined);
}

function save(engine: Engine): void {
  const store = engine.profiles;
  const saving = savingOf(engine);
  // What could not be read may still be there, so it must not be written over.
  if (store.key === null || store.isBlocked) return;
  if (saving.pending) {
    void saving.pending.then(() => save(engine));
    return;
  }

  const text = stringifyProfiles(store.players);
  const finish = (problem?: SaveProblem) => {
    saving.pending = undefined;
    saving.problem = problem;
    store.changes.notify();
    if (problem) return;
    store.text = text;
    // Browsers tell other tabs of a write, but not the other managers in this one.
    for (const { profiles } of engine.environment.engines)
      if (profiles !== store && profiles.key === store.key) profiles.load();
  };
  const fail = (error: unknown) =>
    finish((error as Error | undefined)?.name === 'QuotaExceededError' ? 'full' : 'blocked');
  if (text === store.text) return finish();
  try {
    const result = store.storage?.setItem(
      store.unreadable === undefined ? store.key : store.spareKey,
      text,
    );
    if (typeof (result as PromiseLike<void> | undefined)?.then !== 'function') return finish();
    saving.pending = Promise.resolve(result).then(() => finish(), fail);
  } catch (error) {
    fail(error);
  }
}

/** Changes the profiles, applies them at once and saves them. It waits for a load that is under way. */
export function editProfiles(engine: Engine, change: (players: Profiles) => Profiles): void {
  const store = engine.profiles;
  // Saving over profiles that were never read would erase them.
  if (!store.hasTriedToLoad) store.load();
  if (store.loading) return void store.loading.then(() => editProfiles(engine, change));
  store.set(change(store.players));
  save(engine);
}

export function withProfile(
  players: Profiles,
  player = 0,
  change: (profile: Profile) => Profile,
): Profiles {
  return Array.from({ length: Math.max(players.length, player + 1) }, (_, index) => {
    const profile = players[index] ?? EMPTY_PROFILE;
    return index === player ? change(profile) : profile;
  });
}

/** `undefined` returns the setting to its default. */
export function withSetting(profile: Profile, key: SettingKey, value: unknown): Profile {
  const others = profile.settings.filter((entry) => !isSameSetting(entry, key));
  return { ...profile, settings: value === undefined ? others : [...others, { ...key, value }] };
}

export function saveSetting<Name extends keyof SettingValues>(
  engine: Engine,
  player: number | undefined,
  key: SettingKey & { readonly name: Name },
  value: SettingValues[Name] | undefined,
): void {
  editProfiles(engine, (players) =>
    withProfile(players, player, (profile) => withSetting(profile, key, value)),
  );
}

/** Stores the slots that differ from their defaults, in place of the action's old entries. */
export function withSlots(
  players: Profiles,
  address: ActionAddress,
  device: string,
  slots: readonly Slot[],
): Profiles {
  const { map, action, player } = address;
  const names = namesOf(address);
  const entries = slots.flatMap(({ default: replaces, binding, shares }, slot) =>
    isSameBinding(replaces, binding)
      ? []
      : {
          map: map.id,
          action,
          device,
          slot,
          replaces,
          binding,
          ...(shares?.length ? { shares } : {}),
        },
  );
  return withProfile(players, player, (profile) => ({
    ...profile,
    bindings: [
      ...profile.bindings.filter(
        (entry) => entry.map !== map.id || !names.includes(entry.action) || entry.device !== device,
      ),
      ...entries,
    ],
  }));
}
