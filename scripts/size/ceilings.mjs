// Ceilings in kB, minified and gzipped, in the worst of the three bundlers.

export const BASE = {
  names: 'defineActionMap, button, axis, vector, delta, point, useActionMap',

  ceiling: 33.5,
};

/** Hooks that a game may use with no action map. */
export const ALONE = [
  ['useKeyboard', 22],
  ['useGamepad', 25],
];

/**
 * What each import may add to the base's first download. A third cell names an entry other than the
 * main one. A fourth is the ceiling for esbuild, which loads nothing on demand.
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
  ['GameShell, useGameLoop', 36.5, '', 150],
  ['InputLocale', 1.5],
  ['de', 6.3, '/locales/de'],
  ['PadNavigation, GameMenu, useMenuBindings', 26],
  ['OnScreenKeyboard', 19.7],
  ['VirtualCursor', 9.7],
];
