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
  ['A game in the shell, with the base', `${BASE.names}, GameShell, useGameLoop`, 70, 150],
];

/**
 * What each import may add to the base's first download. A third cell names an entry other than the
 * main one. A fourth is the ceiling for esbuild.
 */
export const FEATURES = [
  ['InputProvider', 7.8],
  ['useGameLoop, useChord, useActionSelector, InputLayer', 4],
  ['useAutoPause, useInterruption, useGamepadPolling, useSetting, subscribeToActions', 9.4],
  ['useWorkerInput', 4.4],
  ['ActionPrompt', 12.1],
  ['useTouch, TouchButton, TouchDPad, TouchStick', 11.3],
  ['TouchLayoutEditor', 28.4],
  ['ControllerDiagram', 13.9],
  ['useFlightRecorder', 10.5],
  ['usePlayers, useSequence, useMotion, useRumble', 10.1],
  ['EngineErrorBoundary', 31, '', 42.2],
  ['useMidi, useTilt, usePointerLock', 4.5],
  ['useHidGamepad', 6.8, '/hid'],
  ['withGameInput, getStoryPad', 23.8, '/storybook'],
  ['RemapPanel', 59.5, '', 69],
  ['TouchControls', 20],
  ['ActionHints', 14],
  ['useKeyBridge', 4],
  ['guard, runFrame, subscribeToPrompt', 14],
  ['InputLocale', 1.5],
  ['de', 6.3, '/locales/de'],
  ['PadNavigation, GameMenu, useMenuBindings', 26],
  ['OnScreenKeyboard', 19.7],
  ['VirtualCursor', 9.7],
];
