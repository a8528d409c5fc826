import { toWords } from '../../core/model/labels/labels.js';
import type { ActionSettings, PlayerSettings } from '../../core/model/profile/settings.js';
import type { ConflictChoice, Direction, ProfileProblem } from '../../core/model/remap/types.js';

import type { CalibrationStrings } from '../calibration/strings.js';

const DEVICES: Readonly<Record<string, string>> = {
  keyboard: 'Keyboard and mouse',
  gamepad: 'Gamepad',
  midi: 'MIDI',
};

const SETTINGS = {
  rumble: 'Rumble strength',
  timeScale: 'Time for holds, taps and combos',
  padFamily: 'Button symbols',
  sensitivity: 'Sensitivity',
  invertX: 'Invert left and right',
  invertY: 'Invert up and down',
  deadZone: 'Dead zone',
  toggle: 'Toggle instead of hold',
  turbo: 'Turbo while held',
};

const FAMILIES = {
  auto: 'Automatic',
  xbox: 'Xbox',
  playstation: 'PlayStation',
  nintendo: 'Nintendo',
  generic: 'Generic',
};
const CHOICES = { swap: 'Swap', replace: 'Replace', 'keep-both': 'Keep both', cancel: 'Cancel' };

export const ENGLISH = {
  title: 'Controls',
  close: 'Done',
  /** The label of a map, or with `action` of one of its actions. */
  label: (label: string, _map: string, _action?: string) => label,
  controlName: (_control: string, name: string) => name,
  player: (player: number) => `Player ${player + 1}`,
  device: (device: string) => DEVICES[device] ?? toWords(device),
  settingsTab: 'Settings',
  search: 'Search actions',
  noMatches: 'No action matches.',
  presets: 'Presets',
  slot: (slot: number): string =>
    slot === 0 ? 'Primary' : slot === 1 ? 'Alternative' : `Alternative ${slot}`,
  slotName: (action: string, slot: string, binding: string) => `${action}, ${slot}: ${binding}`,
  unbound: 'Unbound',
  required: 'Required',
  fixed: 'Fixed',
  inConflict: 'Also used by another action',
  reserved: 'The browser may keep this shortcut for itself.',
  options: (action: string) => `Options for ${action}`,
  rebind: 'Rebind',
  clear: 'Clear',
  clearSlot: (slot: string) => `Clear ${slot.toLowerCase()}`,
  reset: 'Reset to default',
  resetAll: 'Reset all',
  undo: 'Undo',
  setting: (name: keyof ActionSettings | keyof PlayerSettings) => SETTINGS[name],
  invert: 'Invert',
  amount: (value: number) => `${Math.round(value * 100)}%`,
  family: (family: PlayerSettings['padFamily']) => FAMILIES[family],
  stickPicture: 'The stick and its dead zone',
  calibrate: 'Calibrate',
  /** Replaces texts of the calibration wizard. */
  calibration: {} as Partial<CalibrationStrings>,
  unmappedPad: 'A connected controller has no standard layout.',
  profile: 'Profile',
  exportProfile: 'Export',
  importProfile: 'Import',
  fileName: 'controls.json',

  captureWaiting: 'Let go first…',
  capturePrompt: (device: string): string =>
    device === 'keyboard' ? 'Press a key, or use the mouse' : 'Press a button, or move a stick',
  direction: (direction: Direction) =>
    ({ negative: 'Less', positive: 'More' })[direction as string] ?? toWords(direction),
  captureDirection: (direction: string) => `Choose a control for: ${direction}`,
  captureHint: (back: string) => `Tap ${back} to cancel, or hold it to bind it.`,
  secondsLeft: (seconds: number) => `${seconds} seconds left`,
  cancel: 'Cancel',
  conflictTitle: 'Already in use',
  conflict: (binding: string, others: readonly string[], action: string) =>
    `${binding} is used by ${others.join(' and ')}. Use it for ${action}?`,
  ofPlayer: (action: string, player: string) => `${action} (${player})`,
  choice: (choice: ConflictChoice) => CHOICES[choice],

  bound: (action: string, binding: string) => `${action} is now ${binding}.`,
  cleared: (action: string) => `Cleared a binding of ${action}.`,
  cannotClear: (action: string) => `${action} is required, so it keeps its last binding.`,
  wasReset: (action: string) => `${action} is back to its default.`,
  allReset: 'Everything is back to its default.',
  undone: 'Undone.',
  canceled: 'Nothing was changed.',
  timedOut: 'Time ran out. Nothing was changed.',
  presetApplied: (preset: string) => `Applied ${preset}.`,
  imported: 'The profile was imported.',
  notImported: 'That file was not imported.',
  storedProblem: 'Your saved controls have a problem.',
  problem: (problem: ProfileProblem) => problem.message,
  storageFull:
    'Storage is full. Your changes work, but will be lost when you leave. Export them to keep them.',
  storageBlocked:
    'Saving is blocked. Your changes work, but will be lost when you leave. Export them to keep them.',
  collision: (chosen: string, other: string) =>
    `Your control for ${chosen} is also the default for ${other}. Rebind one of them.`,
};

/** Texts that a whole translation may lack, and which then show in English. */
export const OPTIONAL_ENGLISH = {
  loading:
    'Your saved controls have not loaded yet. Changes work now, and are saved when they have.',
  foreignTitle: 'Import this file?',
  foreignFile:
    'It has no controls for these actions, so it may be from another game. Importing it replaces yours.',
  importAnyway: 'Import anyway',
};

/** Every text in the remapping panel. Those with a part that varies are functions. */
export type RemapStrings = typeof ENGLISH & Partial<typeof OPTIONAL_ENGLISH>;
