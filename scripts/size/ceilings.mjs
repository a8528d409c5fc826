// Ceilings in kB, minified and gzipped, in the worst of the three bundlers.

export const BASE = {
  names: 'defineActionMap, button, axis, vector, delta, point, useActionMap',

  ceiling: 33.5,
};

/**
 * What each import may add to the base's first download. A third cell names an entry other than the
 * main one. A fourth is the ceiling for esbuild, which loads nothing on demand.
 */
export const FEATURES = [
  ['InputProvider', 2.8],
  ['useGameLoop, useChord, useActionSelector, InputLayer', 4.4],
  ['useAutoPause, useInterruption, useGamepadPolling, useSetting, subscribeToActions', 4.7],
  ['useWorkerInput', 4],
  ['ActionPrompt', 8.4],
  ['useTouch, TouchButton, TouchDPad, TouchStick', 7.8],
  ['TouchLayoutEditor', 19],
  ['ControllerDiagram', 10],
  ['useFlightRecorder', 8.7],
  ['usePlayers, useSequence, useMotion, useRumble', 10],
  ['EngineErrorBoundary', 23],
  ['useMidi, useTilt, usePointerLock', 4.1],
  ['useHidGamepad', 6.8, '/hid'],
  ['withGameInput, getStoryPad', 17.8, '/storybook'],
  ['RemapPanel', 53, '', 61],
  ['InputLocale', 1.5],
  ['de', 6, '/locales/de'],
  ['OnScreenKeyboard', 15.2],
  ['VirtualCursor', 9.7],
];
