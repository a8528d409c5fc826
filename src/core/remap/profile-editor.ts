import { DEV } from '../dev.js';
import type { Engine } from '../engine.js';
import { invalidOption } from '../errors/binding-error.js';
import { editProfiles, withProfile, withSetting, type Profiles } from '../profile/edit.js';
import { EMPTY_PROFILE, type Profile, type SettingKey } from '../profile/format.js';
import { SETTING_CHECKS, type SettingValues } from '../profile/settings.js';

const UNDO_LIMIT = 100;

/** Changes a player's profile in steps that can be undone. */
export class ProfileEditor {
  /** For each change, the profiles that it replaced, by player. */
  private readonly history: {
    before: Map<number, Profile>;
    topic: string | undefined;
    loads: number;
  }[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly player: number | undefined,
  ) {}

  get canUndo(): boolean {
    // Undoing past a change from another tab would erase that too.
    return this.history.at(-1)?.loads === this.engine.profiles.loads;
  }

  /** Changes on the same topic, such as the steps of a slider, are undone as one. */
  edit(change: (players: Profiles) => Profiles, topic?: string): void {
    const { history } = this;
    editProfiles(this.engine, (players) => {
      const next = change(players);
      const before = new Map<number, Profile>();
      next.forEach((profile, index) => {
        if (profile !== players[index]) before.set(index, players[index] ?? EMPTY_PROFILE);
      });
      const { loads } = this.engine.profiles;
      if (!topic || !this.canUndo || history.at(-1)!.topic !== topic)
        history.push({ before, topic, loads });
      if (history.length > UNDO_LIMIT) history.shift();
      return next;
    });
  }

  editOwn(change: (profile: Profile) => Profile, topic?: string): void {
    this.edit((players) => withProfile(players, this.player, change), topic);
  }

  undo(): void {
    const { before } = this.history.pop()!;
    editProfiles(this.engine, (players) =>
      players.map((profile, index) => before.get(index) ?? profile),
    );
  }

  /** A setting that equals its default is removed. Of its keys, all but the first are former ones. */
  set(settings: object, defaults: object, keysOf: (name: string) => SettingKey[]): void {
    const entries = Object.entries(settings) as [keyof SettingValues, unknown][];
    for (const [name, value] of entries) {
      if (Object.hasOwn(defaults, name) && SETTING_CHECKS[name](value)) continue;
      const problem = DEV
        ? `The setting "${name}" cannot be ${String(value)}. See its doc comment for its range.`
        : '';
      throw invalidOption(problem);
    }
    const setOne = (profile: Profile, [name, value]: (typeof entries)[number]) =>
      keysOf(name).reduce(
        (next, key, isFormer) =>
          withSetting(
            next,
            key,
            isFormer || value === Reflect.get(defaults, name) ? undefined : value,
          ),
        profile,
      );
    const topic = JSON.stringify(entries.map(([name]) => keysOf(name)));
    this.editOwn((profile) => entries.reduce(setOne, profile), topic);
  }

  removeEntries(isGone: (entry: Partial<SettingKey>) => boolean): void {
    this.editOwn(({ bindings, settings }) => ({
      bindings: bindings.filter((entry) => !isGone(entry)),
      settings: settings.filter((entry) => !isGone(entry)),
    }));
  }
}
