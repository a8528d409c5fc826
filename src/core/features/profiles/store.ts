import { applyProfile } from '../../model/profile/apply.js';
import {
  EMPTY_PROFILE,
  NO_PROFILES,
  hasEntriesFor,
  type Profile,
} from '../../model/profile/format.js';
import { playerSettingsIn, type PlayerSettings } from '../../model/profile/settings.js';
import { getWindow } from '../../support/globals.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import type { SeatsHost } from '../players/seats.js';
import { Calibrations } from './calibrations.js';
import { debounce } from './debounce.js';
import { SavedProfiles } from './saved.js';
import { UnitSettings } from './unit-settings.js';

export type ProfilesHost = SeatsHost &
  Needs<'activations' | 'preferences' | 'lifecycle' | 'routes'>;

/** Applies the players' profiles to a manager's actions, and follows them as they change. */
export class ProfileStore {
  players = NO_PROFILES;
  /** The source of the profiles. A provider replaces it when its storage key changes. */
  saved = new SavedProfiles({});
  readonly changes: Observers;
  private isStarted = false;

  constructor(private readonly host: ProfilesHost) {
    const { preferences, units, lifecycle } = host;
    const calibrations = new Calibrations(host);
    const unitSettings = new UnitSettings(host);
    this.changes = preferences.changes;
    preferences.customize = (action, map, name, player) =>
      applyProfile(this.of(player), { map, action: name, player, lookup: units.lookup }, action);
    preferences.playersWithOwnBindings = ({ id }) => {
      const ids = [id, ...(preferences.lendersTo?.(id) ?? [])];
      return this.players.flatMap((profile, player) =>
        player && ids.some((one) => hasEntriesFor(profile, one)) ? player : [],
      );
    };
    preferences.settingsOf = (player) => playerSettingsIn(this.of(player));
    preferences.translatorOf = (pad) => {
      // Each poll of a pad asks this first, so no report comes before its dead zones are set.
      unitSettings.update(pad, this.players);
      return calibrations.translatorOf(pad, this.players);
    };
    // No capture or lobby may get a bounce, so this comes before their filters.
    host.router.addFilter(
      debounce(host, (unit) => unitSettings.update(unit, this.players)),
      -1,
    );
    this.follow(this.saved);
    lifecycle.whileStarted(() => this.start());
  }

  /** Input that names no player uses player 0's profile. */
  of(player = 0): Profile {
    return this.players[Math.max(0, player)] ?? EMPTY_PROFILE;
  }

  /** Switches to other saved profiles. Edits made before the switch still go to the old storage. */
  open(saved: SavedProfiles): void {
    this.follow((this.saved = saved));
    if (this.isStarted) saved.loadUnlessLoading();
    this.refresh();
  }

  private follow(saved: SavedProfiles): void {
    saved.onChange = () => this.saved === saved && this.refresh();
  }

  /** Loads the profiles, and follows other tabs' changes until the returned function is called. */
  private start(): () => void {
    const view = getWindow();
    const onStorage = ({ key }: StorageEvent) => this.saved.followOtherTab(key);
    view?.addEventListener('storage', onStorage);
    this.isStarted = true;
    this.saved.loadUnlessLoading();
    return () => {
      this.isStarted = false;
      view?.removeEventListener('storage', onStorage);
    };
  }

  private refresh(): void {
    const before = this.players;
    this.players = this.saved.players;
    if (this.players !== before) this.host.activations.rebind();
    this.changes.notify();
  }
}

export const profilesOf = /* @__PURE__ */ onePer((host: ProfilesHost) => new ProfileStore(host));

/** Returns a player's settings, as the same object until the profile changes. */
export function settingsOf(host: ProfilesHost, player?: number): PlayerSettings {
  return playerSettingsIn(profilesOf(host).of(player));
}
