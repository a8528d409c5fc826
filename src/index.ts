'use client';

export * from './core/common.js';
export { InputLayer } from './react/input-layer.js';
export { InputProvider } from './react/input-provider.js';
export { useActionMap } from './react/use-action-map.js';
export { useActionSelector } from './react/use-action-selector.js';
export { useChord, useChordHeld } from './react/use-chord.js';
export { useDevice } from './react/use-device.js';
export { useGameLoop } from './react/use-game-loop.js';
export { useGamepad, useGamepads, type GamepadState } from './react/use-gamepad.js';
export { useInputFocus } from './react/use-input-focus.js';
export { useInputManager } from './react/use-input-manager.js';
export { useInputMask } from './react/use-input-mask.js';
export { useKeyboard, type KeyboardState } from './react/use-keyboard.js';
export { usePointer, type PointerState } from './react/use-pointer.js';
