import type { Refusal } from '../../support/refusal.js';
import type { Chord } from '../controls/names.js';
import type { ActionKind, ActionMap, Binding } from '../maps/types.js';
import type { GameSetting, SettingValue } from '../profile/game-setting.js';
import type { ActionSettings, PlayerSettings } from '../profile/settings.js';
import type { Preset } from './presets.js';

/** A player's binding. One direction of a composite can be unbound. */
export type PlayerBinding = Binding<Chord | null>;

/** An action, by its map's id and its name. */
export interface ActionRef {
  readonly map: string;
  readonly action: string;
}

/** One place for a binding. Slot 0 is the primary and 1 the alternative. */
export interface SlotRef extends ActionRef {
  /** `'keyboard'` (with the mouse), `'gamepad'`, or an added device's name in lower case. */
  readonly device: string;
  readonly slot: number;
}

/** A slot of any player. */
export interface PlayerSlotRef extends SlotRef {
  readonly player: number;
}

export interface RemapSlot extends SlotRef {
  readonly binding: PlayerBinding | null;
  /** It differs from the game's default. */
  readonly changed: boolean;
  /** It collides with another action, and the player has not chosen to keep both. */
  readonly conflict: boolean;
  /** The browser keeps this shortcut, so the game may never get it. */
  readonly reserved: boolean;
}

export interface RemapAction extends ActionRef {
  readonly label: string;
  readonly kind: ActionKind;
  readonly required: boolean;
  readonly remappable: boolean;
  /** A binding or setting differs from the game's default. */
  readonly changed: boolean;
  /** The devices on which that is so. */
  readonly changedOn: readonly string[];
  /** By device: two slots, or more if the action has more bindings. */
  readonly slots: Readonly<Record<string, readonly RemapSlot[]>>;
  /** By device: the settings that apply to it there, with their values. */
  readonly settings: Readonly<Record<string, Partial<ActionSettings>>>;
}

export type Direction = 'negative' | 'positive' | 'up' | 'down' | 'left' | 'right';

export interface CaptureState {
  readonly target: SlotRef;
  /** It is `'waiting'` until the press that opened it has ended. */
  readonly status: 'waiting' | 'listening';
  /** The direction that is wanted now, in a composite. */
  readonly direction: Direction | undefined;
  /** The directions in order, with what each has got so far. Empty for a single binding. */
  readonly steps: readonly { readonly direction: Direction; readonly chord: Chord | undefined }[];
  readonly secondsLeft: number;
  /** A Control key that was pressed alone, as to silence a screen reader. A second press binds it. */
  readonly pending?: Chord | undefined;
}

export type ConflictChoice = 'swap' | 'replace' | 'keep-both' | 'cancel';

export interface ConflictState {
  readonly target: SlotRef;
  readonly binding: PlayerBinding;
  /** The slots that already have one of its controls. */
  readonly others: readonly PlayerSlotRef[];
  /** Those that leave no required action unbound and change no fixed one. */
  readonly choices: readonly ConflictChoice[];
}

/** Why a profile, or one entry of it, cannot be used. */
export interface ProfileProblem {
  readonly code: 'corrupt' | 'foreign' | 'newer-version' | 'too-large' | 'bad-entry';
  /** A path such as `players[0].bindings[2]`, or `'the whole file'`. */
  readonly place: string;
  /** The cause and the place, in English. */
  readonly message: string;
}

/** Something that the player should know for as long as it lasts. */
export type RemapNotice =
  | { readonly type: 'storage-full' | 'storage-blocked' }
  | {
      readonly type: 'stored-profile';
      readonly problem: ProfileProblem;
      /** The player has since saved a profile in its place, so there is no need to show it. */
      readonly settled: boolean;
    }
  | { readonly type: 'collision'; readonly chosen: PlayerSlotRef; readonly other: PlayerSlotRef };

/** What the last command came to, for a status line or a screen reader. */
export type RemapOutcome =
  | {
      readonly type: 'bound';
      readonly target: SlotRef;
      readonly binding: PlayerBinding;
      readonly reserved: boolean;
      /** A chord or map of the game that is not being remapped has it too. */
      readonly shared: boolean;
      /** The slots that gave way in a conflict, with what they have now. */
      readonly others?: readonly (PlayerSlotRef & { readonly binding: PlayerBinding | null })[];
    }
  | { readonly type: 'cleared' | 'required' | 'reset'; readonly target: ActionRef }
  | { readonly type: 'canceled' | 'timed-out' | 'reset-all' | 'undone' }
  | { readonly type: 'preset'; readonly label: string }
  | ({ readonly type: 'import' } & ImportResult);

/** Nothing was changed. The error is the first of the problems. */
export interface ProfileRefusal extends Refusal {
  readonly problems: readonly ProfileProblem[];
}

/** What an import came to. If it is `ok`, the problems are entries that were left out. */
export type ImportResult =
  { readonly ok: true; readonly problems: readonly ProfileProblem[] } | ProfileRefusal;

/** Everything that a controls screen shows. It is immutable. */
export interface RemapState {
  /** Each map with its actions, and their slots for each kind of device. */
  readonly groups: readonly {
    readonly map: ActionMap;
    readonly label: string;
    readonly actions: readonly RemapAction[];
  }[];
  /** The kinds of device that have a tab. */
  readonly devices: readonly string[];
  /** The player's settings that belong to no action. */
  readonly settings: PlayerSettings;
  /** The slot that is listening for input, if one is. */
  readonly capture: CaptureState | undefined;
  /** A binding that another action has too. It waits for `resolveConflict` or `cancel`. */
  readonly conflict: ConflictState | undefined;
  /** Lasting problems that the player should see, but for those marked `settled`. */
  readonly notices: readonly RemapNotice[];
  /** What the last command came to. */
  readonly outcome: RemapOutcome | undefined;
  /** Whether `undo` would change anything. */
  readonly canUndo: boolean;
  /** An asynchronous storage has not answered yet, so this is not the saved profile. */
  readonly loading: boolean;
  /** The storage has not confirmed every change. If it has failed, a notice says so. */
  readonly unsaved: boolean;
}

/** What a controls screen can do. Each change applies at once, is saved and can be undone. */
export interface RemapCommands {
  /** Listens for the player's next input, and binds it or raises a conflict. */
  startCapture(this: void, target: SlotRef): void;
  /** Ends a capture or a conflict with no change. */
  cancel(this: void): void;
  /** Binds without a capture, or raises a conflict. */
  bind(this: void, target: SlotRef, binding: Binding): void;
  /** Ends the conflict with one of its `choices`. */
  resolveConflict(this: void, choice: ConflictChoice): void;
  /** Refuses to take a required action's last binding. */
  clear(this: void, target: SlotRef): void;
  /** Returns one action's bindings and settings to their defaults, or `only` those on one device's tab. */
  reset(this: void, action: ActionRef, only?: { readonly device: string }): void;
  /** Returns these maps and the player's settings to their defaults. Calibrations stay. */
  resetAll(this: void): void;
  /** Takes back this screen's last change, and nothing that was changed elsewhere. */
  undo(this: void): void;
  /** Changes the player's settings that belong to no action. */
  setSettings(this: void, settings: Partial<PlayerSettings>): void;
  /** Changes one of the game's own settings, as a step that `undo` takes back. */
  setSetting<Value extends SettingValue>(
    this: void,
    setting: GameSetting<Value>,
    value: NoInfer<Value>,
  ): void;
  /** Changes an action's dead zone, sensitivity, toggle and their like. */
  setActionSettings(
    this: void,
    target: ActionRef & { readonly device: string },
    settings: Partial<ActionSettings>,
  ): void;
  /** Applies one preset, or several as one change: all of it, or `only` one kind of device's part. */
  applyPreset(
    this: void,
    preset: Preset | readonly Preset[],
    only?: { readonly device: string },
  ): void;
  /** Accepts the `stored-profile` notices: unusable entries go, and unreadable text is `settled`. */
  dismissProblems(this: void): void;
  /** The player's profile, as the text of a JSON file. It throws a `StorageError` while `loading`. */
  exportProfile(this: void): string;
  /**
   * Replaces these maps' bindings and the player's settings with those of a file's text or bytes. It
   * refuses a file that names only other actions, unless the player has agreed and you pass `allowForeign`.
   */
  importProfile(
    this: void,
    file: string | ArrayBuffer | Uint8Array,
    options?: { readonly allowForeign?: boolean },
  ): ImportResult;
}

/** The options of `useRemap` and `createRemapper`. */
export interface RemapOptions {
  /** The maps whose actions the player can rebind. */
  readonly maps: readonly ActionMap[];
  /** Whose profile to edit. Defaults to the player in scope, or else player 0 with any pad. */
  readonly player?: number | undefined;
  /**
   * Groups of maps that can be live together, and so can conflict. Actions of one map always can,
   * and so can maps that are now active side by side.
   */
  readonly together?: readonly (readonly ActionMap[])[] | undefined;
  /** How long a capture waits for each input, in ms. A player's `timeScale` can add to it. Defaults to 8000. */
  readonly captureTimeout?: number | undefined;
}
