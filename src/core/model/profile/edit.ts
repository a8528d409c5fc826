/** The changes that edits are made of. None alters what it is given. */
import { EMPTY_PROFILE, type Profile, type Profiles, type SettingKey } from './format.js';
import { isSameSetting } from './settings.js';
import { isSameBinding, namesOf, type ActionAddress, type Slot } from './slots.js';
import { swapConfirm } from './swap-confirm.js';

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
      ...swapConfirm(profile, map, entries),
    ],
  }));
}
