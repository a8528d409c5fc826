import { applyProfile } from '../../model/profile/apply.js';
import {
  EMPTY_PROFILE,
  parseProfiles,
  type Profile,
  type Profiles,
} from '../../model/profile/format.js';
import { playerSettingsIn, type PlayerSettings } from '../../model/profile/settings.js';
import { DEV, warnOnce } from '../../support/dev.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { after, attempt, type Eventually } from './eventually.js';

/** Where profiles are kept. `localStorage` fits, and so does anything asynchronous like it. */
export interface ProfileStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

/** What one look at the storage found. */
export interface Stored {
  readonly players: Profiles;
  readonly text?: string | null | undefined;
  /** Where changes go. There is none if that would overwrite what could not be read. */
  readonly key?: string;
  /** Text under the main key that could not be read. It stays, and a spare key is used instead. */
  readonly unreadable?: string | undefined;
}

/** The edits that the storage does not have yet. */
export interface Unsaved {
  applyTo(players: Profiles): Profiles;
  save(): void;
}

export type ProfilesHost = Needs<'errors' | 'units' | 'activations'>;

export const DEFAULT_KEY = 'react-game-input';
const NO_PROFILES: Profiles = [];

/** Loads the profiles and applies them. Saving belongs to the remapping code, which is optional. */
export class ProfileStore {
  /** What is stored, with the unsaved edits on top. */
  players = NO_PROFILES;
  stored: Stored = { players: NO_PROFILES };
  unsaved: Unsaved | undefined;
  /** `null` saves nothing. Set it before the first load. */
  key: string | null = DEFAULT_KEY;
  private customStorage: ProfileStorage | undefined;
  isBlocked = false;
  /** The storage has been asked, and has yet to give its first answer. */
  isLoading = false;
  /** It has answered with a promise, so another tab could get in between a read and a write. */
  isAsynchronous = false;
  /** Numbers the reads. An answer counts only if its read is later than `outdatedReads`. */
  reads = 0;
  outdatedReads = 0;
  readonly changes: Observers;

  constructor(private readonly host: ProfilesHost) {
    const { lookup } = host.units;
    this.changes = host.errors.createObservers();
    host.activations.resolvers.add((action, name, { map, player }) =>
      applyProfile(this.of(player), { map, action: name, player, lookup }, action),
    );
  }

  /** Input that names no player uses player 0's profile. */
  of(player = 0): Profile {
    return this.players[Math.max(0, player)] ?? EMPTY_PROFILE;
  }

  /** Merely reading `localStorage` can throw. */
  get storage(): ProfileStorage | undefined {
    if (this.key === null) return undefined;
    return this.customStorage ?? (typeof document === 'undefined' ? undefined : localStorage);
  }

  setStorage(storage: ProfileStorage | undefined): void {
    this.customStorage = storage;
  }

  /** Loads, and follows other tabs until the returned function is called. */
  start(view: Window | undefined): () => void {
    const follow = ({ key }: StorageEvent) =>
      [null, this.key, `${this.key}.spare`].includes(key) && this.load();
    if (this.key !== null) view?.addEventListener('storage', follow);
    this.load();
    return () => view?.removeEventListener('storage', follow);
  }

  load(): void {
    const read = ++this.reads;
    const receive = (stored?: Stored) => {
      if (read <= this.outdatedReads) return;
      // A failure says nothing of what an earlier read may still find.
      if (stored) this.outdatedReads = read;
      this.accept(stored);
      if (stored) this.unsaved?.save();
    };
    const isPending = attempt(
      () => this.read(this.storage),
      receive,
      () => receive(),
    );
    this.isAsynchronous ||= isPending;
    if (!isPending || this.outdatedReads) return;
    this.isLoading = true;
    this.changes.notify();
  }

  read(
    storage: ProfileStorage | undefined,
    key = this.key!,
    unreadable?: string,
  ): Eventually<Stored> {
    if (!storage) return { players: this.stored.players, key };
    return after(storage.getItem(key), (text) => {
      const known = this.stored;
      const isSpare = key !== this.key;
      const isKnown = text ? text === known.text : isSpare;
      const players = isKnown ? known.players : text ? parseProfiles(text) : NO_PROFILES;
      if (players) return { players, text, key, unreadable };
      if (isSpare) return { players: known.players, unreadable };
      if (DEV)
        warnOnce(
          this,
          `The profiles stored under "${key}" cannot be read, and were left as they are. The remapping panel shows why.`,
        );
      return this.read(storage, `${key}.spare`, typeof text === 'string' ? text : '');
    });
  }

  /** Takes the storage's answer, or its failure to give one. */
  accept(stored: Stored | undefined): void {
    this.stored = stored ?? this.stored;
    this.isBlocked = stored?.key === undefined;
    this.isLoading = false;
    this.refresh();
  }

  refresh(): void {
    const before = this.players;
    this.players = this.unsaved?.applyTo(this.stored.players) ?? this.stored.players;
    if (this.players !== before) this.host.activations.rebind();
    this.changes.notify();
  }
}

export const profilesOf = /* @__PURE__ */ onePer((host: ProfilesHost) => new ProfileStore(host));

/** The same object until the player's profile changes. */
export function settingsOf(host: ProfilesHost, player?: number): PlayerSettings {
  return playerSettingsIn(profilesOf(host).of(player));
}
