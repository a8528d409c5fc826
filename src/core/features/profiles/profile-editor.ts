import {
  combine,
  differencesBetween,
  revert,
  type Differences,
} from '../../model/profile/differences.js';
import { withProfile, withSetting } from '../../model/profile/edit.js';
import type { Profile, Profiles, SettingKey } from '../../model/profile/format.js';
import { SETTINGS, fitsSetting, type SettingValues } from '../../model/profile/settings.js';
import { invalidOption } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import { findLastIndex, lastOf } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import { hasOwn } from '../../support/predicates.js';
import { saverOf, type Edit, type SaverHost } from './saver.js';

const UNDO_LIMIT = 100;

const NONE: Differences = /* @__PURE__ */ new Map();

/** What one Undo takes back. */
interface Step {
  saved: Differences;
  /** The differences from the step's latest edit, which may run again until it is saved. */
  unsaved: Differences;
}

const differencesOf = ({ saved, unsaved }: Step) => combine(saved, unsaved);

/** Changes a player's profile in steps that can be undone. */
export class ProfileEditor {
  /** The last undo found that someone else had changed the same thing in the storage. */
  wasUndoTooLate = false;
  /** Each storage key has its own history, so that Undo never changes another account's profile. */
  private readonly historyOf = onePer((_saver: object): Step[] => []);
  private topic: string | undefined;

  constructor(
    private readonly host: SaverHost,
    private readonly player: number | undefined,
  ) {}

  private get history(): Step[] {
    return this.historyOf(saverOf(this.host));
  }

  canUndo(players: Profiles): boolean {
    const step = this.history[this.lastChange()];
    return !!step && !!revert(players, differencesOf(step));
  }

  /**
   * Consecutive edits on one topic, such as a slider's values during a drag, are undone together.
   * Each edit must set all that the previous edit did, since it replaces that edit if still
   * unsaved.
   */
  edit(change: Edit, topic?: string): void {
    const { history } = this;
    if (!topic || topic !== this.topic || !history.length)
      history.push({ saved: NONE, unsaved: NONE });
    if (history.length > UNDO_LIMIT) history.shift();
    this.topic = topic;
    const step = lastOf(history)!;
    let differences = NONE;
    const edit: Edit = (players) => {
      const next = change(players);
      step.unsaved = differences = differencesBetween(players, next);
      return next;
    };
    const onSaved = () => {
      step.saved = combine(step.saved, differences);
      if (step.unsaved === differences) step.unsaved = NONE;
    };
    saverOf(this.host).edit(edit, { topic: step, onSaved });
  }

  editOwn(change: (profile: Profile) => Profile, topic?: string): void {
    this.edit((players) => withProfile(players, this.player, change), topic);
  }

  undo(): void {
    const [step] = this.history.splice(this.lastChange());
    this.topic = undefined;
    saverOf(this.host).edit((players) => {
      const reverted = revert(players, differencesOf(step!));
      this.wasUndoTooLate = !reverted;
      return reverted ?? players;
    });
  }

  /** Finds the last step that changed something, since Undo skips steps that changed nothing. */
  private lastChange(): number {
    return findLastIndex(this.history, (step) => differencesOf(step).size);
  }

  /**
   * Stores settings, and removes those that equal their defaults. `keysOf` gives a setting's
   * current key first, and then its former keys, which are cleared.
   */
  set(
    settings: object,
    defaults: object,
    keysOf: (name: keyof SettingValues) => SettingKey[],
  ): void {
    const entries = Object.entries(settings) as [keyof SettingValues, unknown][];
    for (const [name, value] of entries) {
      if (hasOwn(defaults, name) && fitsSetting(name, value)) continue;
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
    const isSlider = entries.every(([name]) => SETTINGS[name].range);
    const topic = isSlider ? JSON.stringify(entries.map(([name]) => keysOf(name))) : undefined;
    this.editOwn((profile) => entries.reduce(setOne, profile), topic);
  }

  removeEntries(isGone: (entry: Partial<SettingKey>) => boolean): void {
    this.editOwn(({ bindings, settings }) => ({
      bindings: bindings.filter((entry) => !isGone(entry)),
      settings: settings.filter((entry) => !isGone(entry)),
    }));
  }
}
