import { DEV, warnOnce } from '../dev.js';
import type { Engine } from '../engine.js';
import { Observers } from '../observers.js';
import { applyProfile } from './apply.js';
import { parseProfiles, type Profile } from './format.js';
import { profileOf } from './settings.js';

/** Where profiles are kept. `localStorage` fits, and so does anything asynchronous like it. */
export interface ProfileStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

/** Loads the profiles and applies them. Saving belongs to the remapping code, which is optional. */
export class ProfileStore {
  players: readonly Profile[] = [];
  readonly key: string | null;
  /** Stored text that could not be read. It is left as it is, and a second key is used instead. */
  unreadable: string | undefined;
  /** The text that `players` came from or was saved as. */
  text: string | null | undefined = null;
  isBlocked = false;
  hasTriedToLoad = false;
  /** Counts the times that `players` came from the storage, not from an edit here. */
  loads = 0;
  /** Pending while an asynchronous storage is being read. */
  loading: PromiseLike<void> | undefined;
  readonly changes: Observers;

  constructor(private readonly engine: Engine) {
    const { storageKey = 'react-game-input' } = engine.options;
    this.key = storageKey;
    this.changes = new Observers(engine.errors.report);
    engine.resolvers.add((action, name, { map, player }) =>
      applyProfile(profileOf(engine, player), { map, action: name, player }, action),
    );
  }

  /** Merely reading `localStorage` can throw. */
  get storage(): ProfileStorage | undefined {
    return (
      this.engine.options.storage ?? (typeof document === 'undefined' ? undefined : localStorage)
    );
  }

  get spareKey(): string {
    return `${this.key}.spare`;
  }

  /** Loads, and follows other tabs until the returned function is called. */
  start(view: Window | undefined): () => void {
    const follow = ({ key }: StorageEvent) =>
      (key === null || key === this.key || key === this.spareKey) && this.load();
    if (this.key !== null) view?.addEventListener('storage', follow);
    this.load();
    return () => view?.removeEventListener('storage', follow);
  }

  load(key = this.key): void {
    this.hasTriedToLoad = true;
    if (key === null) return;
    const fail = () => {
      this.isBlocked = true;
      this.loading = undefined;
      this.changes.notify();
    };
    try {
      const text = this.storage?.getItem(key);
      if (text && typeof text === 'object')
        this.loading = text.then((loaded) => this.receive(key, loaded), fail);
      else this.receive(key, text);
    } catch {
      fail();
    }
  }

  set(players: readonly Profile[]): void {
    this.players = players;
    this.engine.rebind();
    this.changes.notify();
  }

  private receive(key: string, text: string | null | undefined = null): void {
    const players = text ? parseProfiles(text) : [];
    this.loading = undefined;
    this.isBlocked = false;
    if (key === this.key) this.unreadable = players ? undefined : text!;
    if (players && text !== this.text && (text || key === this.key)) {
      this.text = text;
      this.loads++;
      return this.set(players);
    }
    if (!players && key === this.key) {
      if (DEV)
        warnOnce(
          this,
          `The profiles stored under "${key}" cannot be read, and were left as they are. The remapping panel shows why.`,
        );
      return this.load(this.spareKey);
    }
    // Neither key can be read, so neither may be written.
    this.isBlocked = !players;
    this.changes.notify();
  }
}
