import { bindingError } from '../controls/parse.js';
import type { Engine } from '../engine.js';
import { editProfiles, withProfile, withSetting, type Profiles } from '../profile/edit.js';
import { EMPTY_PROFILE, type Profile, type SettingKey } from '../profile/format.js';
import { SETTING_CHECKS, type SettingValues } from '../profile/settings.js';

const UNDO_LIMIT = 100;

/** Changes a player's profile in steps that can be undone. */
export class ProfileEditor {
  /** For each change, the profiles that it replaced, by player. */
  private readonly history: { before: Map<number, Profile>; topic: string | undefined }[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly player: number | undefined,
  ) {}

  get canUndo(): boolean {
    return this.history.length > 0;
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
      if (!topic || history.at(-1)?.topic !== topic) history.push({ before, topic });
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

  /** A setting that equals its default is removed. */
  set(settings: object, defaults: object, keyOf: (name: string) => SettingKey): void {
    const entries = Object.entries(settings) as [keyof SettingValues, unknown][];
    for (const [name, value] of entries) {
      if (Object.hasOwn(defaults, name) && SETTING_CHECKS[name](value)) continue;
      const problem = `The setting "${name}" cannot be ${String(value)}. See its doc comment for its range.`;
      throw bindingError({}, 'invalid-option', problem);
    }
    const setOne = (profile: Profile, [name, value]: (typeof entries)[number]) =>
      withSetting(profile, keyOf(name), value === Reflect.get(defaults, name) ? undefined : value);
    const topic = JSON.stringify(entries.map(([name]) => keyOf(name)));
    this.editOwn((profile) => entries.reduce(setOne, profile), topic);
  }

  removeEntries(isGone: (entry: Partial<SettingKey>) => boolean): void {
    this.editOwn(({ bindings, settings }) => ({
      bindings: bindings.filter((entry) => !isGone(entry)),
      settings: settings.filter((entry) => !isGone(entry)),
    }));
  }
}
