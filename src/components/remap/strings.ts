import { toWords } from '../../core/model/labels/labels.js';
import type { ActionSettings, PlayerSettings } from '../../core/model/profile/settings.js';
import { LEFT_OUT } from '../../core/model/remap/profile-entries.js';
import type { ConflictChoice, Direction, ProfileProblem } from '../../core/model/remap/types.js';
import { REMAP } from '../../core/model/texts/remap.js';
import type { Translate } from '../../core/model/texts/translate.js';
import { useLocalization, useTexts } from '../../react/locale/context.js';
import type { CalibrationStrings } from '../calibration/strings.js';
import { withGiven, type PlainKey } from '../given-strings.js';

export type RemapTranslate = Translate<typeof REMAP>;

interface RemapCallbacks {
  /** The label of a map, or with `action` of one of its actions. */
  label: (label: string, map: string, action?: string) => string;
  controlName: (control: string, name: string) => string;
  player: (player: number) => string;
  device: (device: string) => string;
  slot: (slot: number) => string;
  slotName: (action: string, slot: string, binding: string) => string;
  options: (action: string) => string;
  clearSlot: (slot: string) => string;
  /** It is also asked for later settings, whose own text shows where it has no answer. */
  setting: (name: keyof ActionSettings | 'rumble' | 'timeScale' | 'padFamily') => string;
  amount: (value: number) => string;
  family: (family: PlayerSettings['padFamily']) => string;
  /** Replaces texts of the calibration wizard. */
  calibration: Partial<CalibrationStrings>;
  capturePrompt: (device: string) => string;
  direction: (direction: Direction) => string;
  captureDirection: (direction: string) => string;
  captureHint: (back: string) => string;
  secondsLeft: (seconds: number) => string;
  conflict: (binding: string, others: readonly string[], action: string) => string;
  ofPlayer: (action: string, player: string) => string;
  choice: (choice: ConflictChoice) => string;
  bound: (action: string, binding: string) => string;
  cleared: (action: string) => string;
  cannotClear: (action: string) => string;
  wasReset: (action: string) => string;
  presetApplied: (preset: string) => string;
  problem: (problem: ProfileProblem) => string;
  collision: (chosen: string, other: string) => string;
}

/** What a whole translation must have. No key may join these, since games have written such. */
// prettier-ignore
type RequiredRemapKey =
  | 'title' | 'close' | 'settingsTab' | 'search' | 'noMatches' | 'presets'
  | 'unbound' | 'required' | 'fixed' | 'inConflict' | 'reserved' | 'rebind'
  | 'clear' | 'reset' | 'resetAll' | 'undo' | 'invert' | 'stickPicture'
  | 'calibrate' | 'unmappedPad' | 'profile' | 'exportProfile' | 'importProfile' | 'fileName'
  | 'captureWaiting' | 'cancel' | 'conflictTitle' | 'allReset' | 'undone' | 'canceled'
  | 'timedOut' | 'imported' | 'notImported' | 'storedProblem' | 'storageFull' | 'storageBlocked';

export type PanelStrings = Record<PlainKey<typeof REMAP, RemapCallbacks>, string> & RemapCallbacks;

/** Every text in the remapping panel. Those with a part that varies are functions. */
export type RemapStrings = Record<RequiredRemapKey, string> &
  RemapCallbacks &
  Partial<PanelStrings>;

function problemText(t: RemapTranslate, { code, place, message }: ProfileProblem): string {
  const key = `problem.${message.startsWith(LEFT_OUT) ? 'left-out' : code}` as const;
  if (!t.isTranslated(key)) return message;
  const [, line, column] = /^line (\d+) column (\d+)$/.exec(place) ?? [];
  return t(key, { place: line ? t('problem.line', { line, column: column! }) : place });
}

const callbacksOf = (t: RemapTranslate): RemapCallbacks => ({
  label: (label) => label,
  controlName: (_control, name) => name,
  player: (player) => t('player', { number: player + 1 }),
  device: (device) => t.find(`device.${device}`) ?? toWords(device),
  slot: (number) =>
    t(number > 1 ? 'slot.further' : number ? 'slot.alternative' : 'slot.primary', { number }),
  slotName: (action, slot, binding) => t('slotName', { action, slot, binding }),
  options: (action) => t('options', { action }),
  clearSlot: (slot) =>
    t('clearSlot', { slot: t.isTranslated('clearSlot') ? slot : slot.toLowerCase() }),
  setting: (name) => t.find(`setting.${name}`) ?? toWords(name),
  amount: (value) => t.percent(value),
  family: (family) => t(`family.${family}`),
  calibration: {},
  capturePrompt: (device) => t(device === 'keyboard' ? 'capture.keyboard' : 'capture.other'),
  direction: (direction) => t(`direction.${direction}`),
  captureDirection: (direction) => t('captureDirection', { direction }),
  captureHint: (back) => t('captureHint', { back }),
  secondsLeft: (count) => t('secondsLeft', { count }),
  conflict: (binding, others, action) => t('conflict', { binding, others, action }),
  ofPlayer: (action, player) => t('ofPlayer', { action, player }),
  choice: (choice) => t(`choice.${choice}`),
  bound: (action, binding) => t('bound', { action, binding }),
  cleared: (action) => t('cleared', { action }),
  cannotClear: (action) => t('cannotClear', { action }),
  wasReset: (action) => t('wasReset', { action }),
  presetApplied: (preset) => t('presetApplied', { preset }),
  problem: (problem) => problemText(t, problem),
  collision: (chosen, other) => t('collision', { chosen, other }),
});

/** The locale's texts under the game's own. */
export function usePanelStrings(given: Partial<RemapStrings> | undefined) {
  const t = useTexts('remap', REMAP);
  const { label: local } = useLocalization();
  const strings: PanelStrings = withGiven(REMAP, t, callbacksOf(t), given);
  const { label: own } = strings;
  strings.label = (label, map, action) => {
    const text = own(label, map, action);
    return text === label ? local(action ? `${map}.${action}` : `maps.${map}`, label) : text;
  };
  return { t, strings, label: local };
}
