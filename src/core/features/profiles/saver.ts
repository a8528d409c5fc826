import { MAX_PROFILE_SIZE, stringifyProfiles, type Profiles } from '../../model/profile/format.js';
import {
  gameSettingEdit,
  type GameSetting,
  type SettingValue,
} from '../../model/profile/game-setting.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV, isDevServer, warnOnce } from '../../support/dev.js';
import type { Needs } from '../parts.js';
import { after, attempt, type Eventually } from './eventually.js';
import { withTabLock, withWebLock } from './locks.js';
import { RecentWrites } from './recent-writes.js';
import type { ProfileStorage, SavedProfiles, Stored, Unsaved } from './saved.js';
import { profilesOf, type ProfilesHost } from './store.js';

/** A change of the profiles. It runs again whenever what is stored turns out to have changed. */
export type Edit = (players: Profiles) => Profiles;

/** Why the edits are not saved. They still work until the page closes. */
export type SaveProblem = 'full' | 'blocked';

export type SaverHost = ProfilesHost & Needs<'transaction' | 'peers'>;

/** How long a read or save may be pending before the player is told that saving is blocked. */
const TIMEOUT_MS = 5000;
const QUOTA = 'QuotaExceededError';

interface EditOptions {
  /** An edit replaces the unsaved one on the same topic, so it must set all that the other did. */
  readonly topic?: unknown;
  readonly onSaved?: () => void;
}

interface UnsavedEdit extends EditOptions {
  readonly apply: Edit;
}

const isWebStorage = (storage: ProfileStorage) =>
  typeof Storage === 'function' && storage instanceof Storage;

/** Caches an edit's last result, so that saving the edit does not rebind the maps. */
function memoize(edit: Edit): Edit {
  let last: readonly [given: Profiles, result: Profiles] | undefined;
  return (players) => {
    if (last?.[0] !== players) last = [players, edit(players)];
    return last[1];
  };
}

/** Keeps each edit until it is saved, and applies it on top of what other tabs have stored. */
export class ProfileSaver implements Unsaved {
  private edits: readonly UnsavedEdit[] = [];
  private failure: SaveProblem | undefined;
  private isBusy = false;
  /** Another save was requested while one was pending. */
  private mustRetry = false;
  private readTimeout = TIMEOUT_MS;
  private readonly recentWrites: RecentWrites;

  constructor(
    private readonly host: SaverHost,
    private readonly profiles: SavedProfiles,
  ) {
    this.recentWrites = new RecentWrites(host.transaction.clock);
  }

  get hasUnsaved(): boolean {
    return this.edits.length > 0;
  }

  get problem(): SaveProblem | undefined {
    return this.failure ?? (this.profiles.isBlocked ? 'blocked' : undefined);
  }

  /** Applies the edit at once, and saves it. */
  edit(edit: Edit, options: EditOptions = {}): void {
    this.profiles.ensureLoaded();
    const kept = this.edits.filter(({ topic }) => !topic || topic !== options.topic);
    this.edits = [...kept, { ...options, apply: memoize(edit) }];
    this.save();
    this.profiles.refresh();
  }

  applyTo(players: Profiles): Profiles {
    return this.edits.reduce((next, { apply }) => apply(next), players);
  }

  save(): void {
    this.mustRetry = this.isBusy;
    if (this.isBusy || !this.hasUnsaved) return;
    const { profiles } = this;
    let stopWaiting = () => {};
    const finish = (failure?: SaveProblem) => {
      stopWaiting();
      this.isBusy = false;
      this.failure = failure;
      if (this.mustRetry || !failure) this.save();
      profiles.onChange?.();
    };
    this.isBusy = true;
    const isPending = attempt(
      () => this.saveWithLock(),
      () => finish(),
      (error) => finish((error as Error | undefined)?.name === QUOTA ? 'full' : 'blocked'),
    );
    if (!isPending) return;
    stopWaiting = this.delay(TIMEOUT_MS, () => {
      this.failure = 'blocked';
      profiles.onChange?.();
    });
  }

  restoreOverwritten(): void {
    const { players, text } = this.profiles.stored;
    const repair = text && this.recentWrites.findRepair(players);
    if (!repair) return;
    this.edit(repair);
    // Each write is restored once, so that two tabs cannot overwrite each other for ever.
    this.recentWrites.clear();
  }

  private saveWithLock(): Eventually<void> {
    const { profiles } = this;
    const { key } = profiles;
    const storage = profiles.findStorage();
    if (!storage || key === null)
      return profiles.accept({ players: this.applyAndForget(), key: key ?? '' });
    if (DEV && !profiles.hasOwnKey && isWebStorage(storage))
      warnOnce(
        profiles,
        'Controls are being saved under the default key. Hosts such as itch.io put many games on one origin, where they would share it. Give <InputProvider> or createInputManager a `storageKey` of your own.',
      );
    const readAndWrite = (answer = profiles.read(storage)) =>
      after(this.withTimeout(answer), (stored) => this.write(storage, stored));
    return withTabLock([this.host.peers, storage], key, () => {
      if (profiles.isAsynchronous) return withWebLock(key, () => readAndWrite());
      const answer = profiles.read(storage);
      if (!(answer instanceof Promise)) return readAndWrite(answer);
      // This read began without the Web Lock and may be out of date, so it is repeated with the
      // lock.
      answer.catch(() => {});
      profiles.isAsynchronous = true;
      return withWebLock(key, () => readAndWrite());
    });
  }

  private applyAndForget(): Profiles {
    const players = this.applyTo(this.profiles.stored.players);
    this.markSaved(this.edits);
    return players;
  }

  private markSaved(saved: readonly UnsavedEdit[]): void {
    this.edits = this.edits.filter((edit) => !saved.includes(edit));
    for (const { onSaved } of saved) onSaved?.();
  }

  /** Rejects a read that is pending too long, to free the lock. A late result retries the save. */
  private withTimeout(answer: Eventually<Stored>): Eventually<Stored> {
    if (!(answer instanceof Promise)) return answer;
    return new Promise((resolve, reject) => {
      const stopWaiting = this.delay(this.readTimeout, () => {
        this.readTimeout *= 2;
        reject(new Error('The storage did not answer.'));
        answer.then(
          () => this.save(),
          () => {},
        );
      });
      void answer.then(resolve, reject).finally(stopWaiting);
    });
  }

  private write(storage: ProfileStorage, stored: Stored): Eventually<void> {
    const { profiles, edits } = this;
    const players = this.applyTo(stored.players);
    const text = stringifyProfiles(players);
    const { reads } = profiles;
    // A read that overlaps the write may or may not find the edits, so it is made again afterwards.
    profiles.outdatedReads = Infinity;
    const end = (result: Stored) => {
      const hasMissedRead = profiles.reads !== reads;
      profiles.outdatedReads = ++profiles.reads;
      profiles.accept(result);
      if (hasMissedRead) profiles.load();
    };
    const succeed = () => {
      this.markSaved(edits);
      end({ ...stored, players, text });
      if (text !== stored.text) this.tellOtherManagers();
    };
    const fail = (error: unknown) => {
      end(stored);
      throw error;
    };

    let written;
    try {
      if (stored.key === undefined) throw new Error('What is stored cannot be read.');
      // The next load would reject a text of this size, and every profile in it.
      if (text.length > MAX_PROFILE_SIZE) throw new DOMException('It is over 1 MB.', QUOTA);
      written = after(text === stored.text || storage.setItem(stored.key, text), () => {});
    } catch (error) {
      fail(error);
    }
    if (isWebStorage(storage)) this.recentWrites.add(stored.players, players);
    if (!written) return succeed();
    profiles.isAsynchronous = true;
    profiles.accept(stored);
    return written.then(succeed, fail);
  }

  /** Browsers tell other tabs of a write, but not the other managers in this one. */
  private tellOtherManagers(): void {
    const own = this.profiles;
    for (const { saved } of [...this.host.peers].map(profilesOf))
      if (saved !== own && saved.key === own.key) saved.load();
  }

  private delay(ms: number, run: () => void): () => void {
    const { clock, timers } = this.host.transaction;
    const timer = { at: clock.now() + ms, run };
    timers.start(timer);
    return () => timers.stop(timer);
  }
}

/** Returns the saver for a manager's current storage key. */
export function saverOf(host: SaverHost): ProfileSaver {
  const { saved } = profilesOf(host);
  return (saved.unsaved ??= new ProfileSaver(host, saved)) as ProfileSaver;
}

/** Changes a game's own setting in a player's profile, and saves it. */
export function saveGameSetting(
  host: SaverHost,
  setting: GameSetting,
  value: SettingValue,
  player = 0,
): void {
  const topic = `${player} ${setting.name}`;
  saverOf(host).edit(gameSettingEdit(setting, value, player), { topic });
}

/** Tells a programmer that `part` would lose the player's choices. Call it behind `DEV`. */
export function checkHasStorageKey(host: ProfilesHost, part: string): void {
  if (isDevServer() && profilesOf(host).saved.isUnnamed)
    throw bindingError(
      'no-storage-key',
      `${part} saves the player's choices, which needs a name that no other game on this origin has. Put the game inside <InputProvider storageKey="my-game">, or pass storageKey to createInputManager. With storageKey={null}, choices last until the page closes.`,
    );
}
