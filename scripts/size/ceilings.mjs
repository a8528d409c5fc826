// Ceilings in kB, minified and gzipped, in the worst of the three bundlers.

export const BASE = {
  names: 'defineActionMap, button, axis, vector, delta, point, useActionMap',
  ceiling: 33.5,
};

/**
 * Whole first downloads: a label, the imports and the ceiling. A fourth cell is the ceiling for
 * esbuild, which loads nothing on demand.
 */
export const TOTALS = [
  ['useKeyboard, with no base', 'useKeyboard', 22],
  ['useGamepad, with no base', 'useGamepad', 25],
  ['A game in the shell, with the base', `${BASE.names}, GameShell, useGameLoop`, 70, 209],
];

/**
 * What each import may add to the base's first download. A third cell names an entry other than the
 * main one. A fourth is the ceiling for esbuild.
 */
export const FEATURES = [
  ['InputProvider', 9.2],
  ['useGameLoop, useChord, useActionSelector, InputLayer', 5],
  ['useAutoPause, useInterruption, useGamepadPolling, useSetting, subscribeToActions', 10.2],
  ['useWorkerInput', 4.4],
  ['ActionPrompt', 13.4],
  ['useTouch, TouchButton, TouchDPad, TouchStick', 15.3],
  ['TouchLayoutEditor', 33.5],
  ['ControllerDiagram', 15.2],
  ['useFlightRecorder', 10.5],
  ['usePlayers, useSequence, useMotion, useRumble', 10.5],
  ['EngineErrorBoundary', 17.5, '', 45.6],
  ['useMidi, useTilt, usePointerLock', 5.1],
  ['useHidGamepad', 7.1, '/hid'],
  ['withGameInput, getStoryPad', 27, '/storybook'],
  ['RemapPanel', 65.5, '', 76.2],
  ['TouchControls', 17.7],
  ['ActionHints', 14.4],
  ['useKeyBridge', 3.1],
  ['usePhaser, activateInScene', 6.5],
  ['guard, runFrame, subscribeToPrompt', 14],
  ['InputLocale', 1.5],
  ['de', 6.9, '/locales/de'],
  ['PadNavigation, GameMenu, useMenuBindings', 28],
  ['OnScreenKeyboard', 23.7],
  ['VirtualCursor', 9.7],
];
