import { applyProfile } from '../../model/profile/apply.js';
import {
  EMPTY_PROFILE,
  NO_PROFILES,
  hasEntriesFor,
  type Profile,
} from '../../model/profile/format.js';
import { playerSettingsIn, type PlayerSettings } from '../../model/profile/settings.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { SavedProfiles } from './saved.js';

export type ProfilesHost = Needs<'errors' | 'units' | 'activations'>;

/** Applies the players' profiles to a manager's actions, and follows them as they change. */
export class ProfileStore {
  players = NO_PROFILES;
  /** Where they come from. A provider replaces it when its storage key changes. */
  saved = new SavedProfiles({});
  readonly changes: Observers;
  private isStarted = false;

  constructor(private readonly host: ProfilesHost) {
    const { activations, units } = host;
    this.changes = host.errors.createObservers();
    this.open(this.saved);
    activations.resolvers.add((action, name, { map }, player) =>
      applyProfile(this.of(player), { map, action: name, player, lookup: units.lookup }, action),
    );
    activations.findPlayersWithOwnBindings = (map) =>
      this.players.flatMap((profile, player) =>
        player && hasEntriesFor(profile, map) ? player : [],
      );
  }

  /** Input that names no player uses player 0's profile. */
  of(player = 0): Profile {
    return this.players[Math.max(0, player)] ?? EMPTY_PROFILE;
  }

  /** Takes the profiles from somewhere else. The last place still saves the edits made in it. */
  open(saved: SavedProfiles): void {
    this.saved = saved;
    saved.onChange = () => this.saved === saved && this.refresh();
    if (this.isStarted) saved.loadUnlessLoading();
    this.refresh();
  }

  /** Loads, and follows other tabs until the returned function is called. */
  start(view: Window | undefined): () => void {
    const follow = ({ key }: StorageEvent) => this.saved.followOtherTab(key);
    view?.addEventListener('storage', follow);
    this.isStarted = true;
    this.saved.loadUnlessLoading();
    return () => {
      this.isStarted = false;
      view?.removeEventListener('storage', follow);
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

/** The same object until the player's profile changes. */
export function settingsOf(host: ProfilesHost, player?: number): PlayerSettings {
  return playerSettingsIn(profilesOf(host).of(player));
}
