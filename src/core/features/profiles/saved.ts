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
  /** The key to write to. There is none if writing would replace text that could not be read. */
  readonly key?: string;
  /** Text under the main key that could not be read. It stays, and the spare key is used instead. */
  readonly unreadable?: string | undefined;
}

/** The edits that the storage does not have yet. */
export interface Unsaved {
  applyTo(players: Profiles): Profiles;
  save(): void;
  /** Saves again what another tab has just overwritten without having seen it. */
  restoreOverwritten(): void;
}

/** The key in a storage of the game's own, which no other game shares. */
const KEY_IN_OWN_STORAGE = 'react-game-input';
const MARKUP = /^\s*</;

/** The profiles under one key of one storage. It only reads: a `ProfileSaver` does the writing. */
export class SavedProfiles {
  /** What is stored, with the unsaved edits on top. */
  players = NO_PROFILES;
  stored: Stored = { players: NO_PROFILES };
  unsaved: Unsaved | undefined;
  /** With `null`, the profiles are kept in memory only. */
  readonly key: string | null;
  readonly hasOwnKey: boolean;
  isBlocked = false;
  /** The storage has been asked, and has yet to give its first answer. */
  isLoading = false;
  /** It has answered with a promise, so another tab could write between a read and a write. */
  isAsynchronous = false;
  /** Numbers the reads. An answer counts only if its read is later than `outdatedReads`. */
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

  /** A provider hands in its latest, so that an inline object works. */
  setStorage(storage: ProfileStorage | undefined): void {
    this.ownStorage = storage;
  }

  /** The game has not said where to save, and other games may share its `localStorage`. */
  get isUnnamed(): boolean {
    return !this.hasOwnKey && !this.ownStorage;
  }

  /** Gives `undefined` where nothing is meant to be saved, and throws where nothing can be. */
  findStorage(): ProfileStorage | undefined {
    if (this.key === null) return undefined;
    if (this.ownStorage || typeof document === 'undefined') return this.ownStorage;
    // Some Android web views have `null` here, and a browser that blocks it throws.
    if (this.isUnnamed || !localStorage) throw new Error('There is no storage.');
    return localStorage;
  }

  /** For whatever needs the profiles before their manager has started. */
  ensureLoaded(): void {
    if (!this.reads) this.load();
  }

  loadUnlessLoading(): void {
    if (!this.isLoading) this.load();
  }

  /** `key` is that of a `storage` event, where `null` means that everything was cleared. */
  followOtherTab(key: string | null): void {
    if (this.key === null || ![null, this.key, `${this.key}.spare`].includes(key)) return;
    this.load();
    this.unsaved?.restoreOverwritten();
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
      // A server can answer with an error page while it still holds the profiles. Edits that went
      // to the spare key then would be passed over on the next visit, so such a read has failed.
      const isErrorPage = this.isAsynchronous && (this.wasReadable || MARKUP.test(text!));
      if (isErrorPage && !isRetry) return this.read(storage, true);
      return after(this.readSpare(storage, typeof text === 'string' ? text : ''), (spare) => {
        if (isErrorPage && (this.wasReadable || !spare.text))
          throw new Error('The storage did not answer with profiles.');
        return spare;
      });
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

  /** The same text gives the same objects, so that reading it again binds no map again. */
  private parse(text: string): Profiles | undefined {
    return text === this.stored.text ? this.stored.players : parseProfiles(text);
  }
}
