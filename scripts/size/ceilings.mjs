// Ceilings in kB, minified and gzipped, in the worst of the three bundlers.

export const BASE = {
  names: 'defineActionMap, button, axis, vector, delta, point, useActionMap',
  // The target is 24.
  ceiling: 29,
};

/** What each import may add to the base. A third cell names an entry other than the main one. */
export const FEATURES = [
  ['InputProvider', 2],
  ['useGameLoop, useChord, useActionSelector, InputLayer', 4],
  ['useAutoPause, useInterruption, useGamepadPolling, useSetting, subscribeToActions', 8],
  ['useWorkerInput', 4],
  ['ActionPrompt', 6],
  ['useTouch, TouchButton, TouchDPad, TouchStick', 6.2],
  ['TouchLayoutEditor', 14],
  ['ControllerDiagram', 9.5],
  ['useFlightRecorder', 8.5],
  ['usePlayers, useSequence, useMotion, useRumble', 9.2],
  ['EngineErrorBoundary', 13],
  ['useMidi, useTilt, usePointerLock', 4.7],
  ['useHidGamepad', 6, '/hid'],
  ['RemapPanel', 33.5],
  ['InputLocale', 2.5],
  ['de', 6, '/locales/de'],
  ['OnScreenKeyboard', 12],
  ['VirtualCursor', 8],
];
