import { NO_PROFILES, parseProfiles, type Profiles } from '../../model/profile/format.js';
import { DEV, warnOnce } from '../../support/dev.js';
import { after, attempt, type Eventually } from './eventually.js';

/** Where profiles are kept. `localStorage` fits, and so does anything asynchronous like it. */
export interface ProfileStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

export interface StorageOptions {
  readonly storageKey?: string | null | undefined;
  readonly storage?: ProfileStorage | undefined;
}

/** What one read of the storage found. */
export interface Stored {
  readonly players: Profiles;
  readonly text?: string | null | undefined;
  /** The key to write to. It is absent if writing would replace text that could not be read. */
  readonly key?: string;
  /** Unreadable text under the main key. It is left as it is, and the spare key is used instead. */
  readonly unreadable?: string | undefined;
}

/** The edits that the storage does not have yet. */
export interface Unsaved {
  applyTo(players: Profiles): Profiles;
  save(): void;
  /** Saves again what another tab has just overwritten without having seen it. */
  restoreOverwritten(): void;
}

/** The default key, for a game that brings its own storage and so shares it with no other game. */
const KEY_IN_OWN_STORAGE = 'react-game-input';
const MARKUP = /^\s*</;

/** Loads the profiles under one key of one storage. A `ProfileSaver` does the writing. */
export class SavedProfiles {
  /** The stored profiles, with the unsaved edits applied. */
  players = NO_PROFILES;
  stored: Stored = { players: NO_PROFILES };
  unsaved: Unsaved | undefined;
  /** With `null`, the profiles are kept in memory only. */
  readonly key: string | null;
  readonly hasOwnKey: boolean;
  isBlocked = false;
  /** The first read of the storage is still pending. */
  isLoading = false;
  /** The storage has returned a promise, so another tab could write between a read and a write. */
  isAsynchronous = false;
  /** Counts the reads. A read's result is used only if its number is above `outdatedReads`. */
  reads = 0;
  outdatedReads = 0;
  onChange: (() => unknown) | undefined;
  private ownStorage: ProfileStorage | undefined;
  private wasReadable = false;

  constructor({ storageKey, storage }: StorageOptions) {
    this.hasOwnKey = storageKey !== undefined;
    this.key = storageKey === undefined ? KEY_IN_OWN_STORAGE : storageKey;
    this.ownStorage = storage;
  }

  /** A provider passes its latest `storage` prop here, so that an inline object works. */
  setStorage(storage: ProfileStorage | undefined): void {
    this.ownStorage = storage;
  }

  /** The game has not said where to save, and other games may share its `localStorage`. */
  get isUnnamed(): boolean {
    return !this.hasOwnKey && !this.ownStorage;
  }

  /** Returns `undefined` if nothing is meant to be saved, and throws if no storage is available. */
  findStorage(): ProfileStorage | undefined {
    if (this.key === null) return undefined;
    if (this.ownStorage || typeof document === 'undefined') return this.ownStorage;
    // Some Android web views have `null` here, and a browser that blocks it throws.
    if (this.isUnnamed || !localStorage) throw new Error('There is no storage.');
    return localStorage;
  }

  /** Starts the first load, for code that needs the profiles before the manager has started. */
  ensureLoaded(): void {
    if (!this.reads) this.load();
  }

  loadUnlessLoading(): void {
    if (!this.isLoading) this.load();
  }

  /** Reloads after a `storage` event. A `key` of `null` means that the storage was cleared. */
  followOtherTab(key: string | null): void {
    if (this.key === null || ![null, this.key, `${this.key}.spare`].includes(key)) return;
    this.load();
    this.unsaved?.restoreOverwritten();
  }

  load(): void {
    const read = ++this.reads;
    const receive = (stored?: Stored) => {
      if (read <= this.outdatedReads) return;
      // A failed read does not outdate earlier reads, which may still succeed.
      if (stored) this.outdatedReads = read;
      this.accept(stored);
      if (stored) this.unsaved?.save();
    };
    const isPending = attempt(
      () => this.read(this.findStorage()),
      receive,
      () => receive(),
    );
    this.isAsynchronous ||= isPending;
    if (!isPending || this.outdatedReads) return;
    this.isLoading = true;
    this.onChange?.();
  }

  read(storage: ProfileStorage | undefined, isRetry = false): Eventually<Stored> {
    const key = this.key!;
    if (!storage) return { players: this.stored.players, key };
    return after(storage.getItem(key), (text) => {
      const players = text ? this.parse(text) : NO_PROFILES;
      this.wasReadable ||= !!players;
      if (players) return { players, text, key };
      // A server can return an error page while it still holds the profiles. That counts as a
      // failed read, since edits saved under the spare key would be ignored on the next visit.
      const isErrorPage = this.isAsynchronous && (this.wasReadable || MARKUP.test(text!));
      if (isErrorPage && !isRetry) return this.read(storage, true);
      return after(this.readSpare(storage, typeof text === 'string' ? text : ''), (spare) => {
        if (isErrorPage && (this.wasReadable || !spare.text))
          throw new Error('The storage did not answer with profiles.');
        return spare;
      });
    });
  }

  /** Applies the result of a read or write. `undefined` means that the read failed. */
  accept(stored: Stored | undefined): void {
    this.stored = stored ?? this.stored;
    this.isBlocked = stored?.key === undefined;
    this.isLoading = false;
    this.refresh();
  }

  refresh(): void {
    this.players = this.unsaved?.applyTo(this.stored.players) ?? this.stored.players;
    this.onChange?.();
  }

  private readSpare(storage: ProfileStorage, unreadable: string): Eventually<Stored> {
    if (DEV)
      warnOnce(
        this,
        `The profiles stored under "${this.key}" cannot be read, and were left as they are. The remapping panel shows why.`,
      );
    const key = `${this.key}.spare`;
    return after(storage.getItem(key), (text) => {
      const players = text ? this.parse(text) : this.stored.players;
      return players
        ? { players, text, key, unreadable }
        : { players: this.stored.players, unreadable };
    });
  }

  /** Unchanged text gives the same objects, so that a reload does not rebind the maps. */
  private parse(text: string): Profiles | undefined {
    return text === this.stored.text ? this.stored.players : parseProfiles(text);
  }
}
