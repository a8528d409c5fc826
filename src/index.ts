'use client';

// By name, since Next.js with webpack refuses `export *` at a client boundary.
export {
  ARROWS,
  AssetError,
  AudioError,
  BindingError,
  DeviceError,
  EngineError,
  GraphicsError,
  StorageError,
  WASD,
  WorkerError,
  axis,
  button,
  createInputManager,
  createReplay,
  defineActionMap,
  defineDevice,
  menuActions,
  defineInteraction,
  definePreset,
  defineSetting,
  defineSimulation,
  delta,
  devAssert,
  getInputManager,
  guard,
  parseControl,
  point,
  runFrame,
  subscribeToActions,
  subscribeToPrompt,
  toEngineError,
  vector,
} from './core/common.js';
export type {
  Action,
  ActionChange,
  ActionEvent,
  ActionMap,
  ActionReader,
  ActionStates,
  Actions,
  AxisState,
  Binding,
  BridgedKeys,
  ButtonState,
  Chord,
  ComboEvent,
  Control,
  ControlEvent,
  CrashReport,
  DeviceContext,
  DeviceControls,
  DeviceDefinition,
  FlightRecorder,
  GameSetting,
  InputManager,
  Interaction,
  InteractionContext,
  Key,
  LastDevice,
  PadFamily,
  Player,
  PlayerDevice,
  Preset,
  Processor,
  ProfileStorage,
  Prompt,
  Recorder,
  Recording,
  Refusal,
  Replay,
  ReplayOptions,
  RumbleEffect,
  RumbleStatus,
  Simulation,
  SimulationTick,
  VectorState,
} from './core/common.js';

// The shell
export { GameShell } from './components/shell/game-shell.js';
export type { GameShellProps } from './components/shell/types.js';
export { useGameShell, type UseGameShellResult } from './react/shell/use-game-shell.js';

// Input
export { InputLayer, type InputLayerProps } from './react/input-layer.js';
export { InputProvider, type InputProviderProps } from './react/input-provider.js';
export { useActionMap } from './react/use-action-map.js';
export { useActionSelector } from './react/use-action-selector.js';
export { useAutoPause } from './react/use-auto-pause.js';
export { useGamepadPolling } from './react/use-gamepad-polling.js';
export { useSetting } from './react/use-setting.js';
export { useInterruption } from './react/errors/use-interruption.js';
export { useChord, useChordHeld } from './react/use-chord.js';
export { useDevice } from './react/use-device.js';
export { useGameLoop } from './react/use-game-loop.js';
export { useGamepad, useGamepads, type GamepadState } from './react/use-gamepad.js';
export { useInputFocus } from './react/use-input-focus.js';
export { useInputManager } from './react/use-input-manager.js';
export { useInputMask } from './react/use-input-mask.js';
export { useKeyBridge } from './react/use-key-bridge.js';
export { useKeyboard, type KeyboardState } from './react/use-keyboard.js';
export { usePointer, type PointerState } from './react/use-pointer.js';
export { activateInScene } from './react/phaser/activate-in-scene.js';
export type { PhaserGameLike, PhaserSceneLike } from './react/phaser/types.js';
export { usePhaser } from './react/phaser/use-phaser.js';

// Players and combos
export { PlayerScope, type PlayerScopeProps } from './react/player-scope.js';
export { useMotion, useSequence } from './react/use-combo.js';
export { useLastDevice } from './react/use-last-device.js';
export { usePlayers } from './react/use-players.js';
export { useRumble } from './react/use-rumble.js';

// Added devices
export {
  CalibrationWizard,
  type CalibrationWizardProps,
} from './components/calibration/calibration-wizard.js';
export { TouchControls, type TouchControlsProps } from './components/touch/generated-controls.js';
export {
  TouchButton,
  TouchDPad,
  TouchStick,
  type TouchButtonProps,
  type TouchDPadProps,
  type TouchStickProps,
} from './components/touch/touch-controls.js';
export {
  TouchLayoutEditor,
  type TouchLayoutEditorProps,
} from './components/touch-editor/touch-layout-editor.js';
export { useMidi } from './react/use-midi.js';
export { usePointerLock } from './react/use-pointer-lock.js';
export { useTilt } from './react/use-tilt.js';
export { useTouch } from './react/use-touch.js';

// Menus and remapping
export { VirtualCursor, type VirtualCursorProps } from './components/cursor/virtual-cursor.js';
export {
  OnScreenKeyboard,
  type OnScreenKeyboardProps,
} from './components/on-screen-keyboard/on-screen-keyboard.js';
export { ActionHints, type ActionHintsProps } from './components/hints/action-hints.js';
export { ActionPrompt, type ActionPromptProps } from './components/prompts/action-prompt.js';
export {
  ControllerDiagram,
  type ControllerDiagramProps,
} from './components/diagram/controller-diagram.js';
export { RemapPanel, type RemapPanelProps } from './components/remap/remap-panel.js';
export { GameMenu, type GameMenuProps } from './components/menu/game-menu.js';
export { PadNavigation, type PadNavigationProps } from './components/menu/pad-navigation.js';
export { useMenuBindings } from './react/menu/use-menu-bindings.js';
export { useMenuNavigation } from './react/menu/use-menu-navigation.js';
export { useActionPrompt } from './react/use-action-prompt.js';
export { useRemap, type Remap } from './react/use-remap.js';

// Languages
export type { Locale, LocaleTexts } from './core/model/texts/locale.js';
export { InputLocale, type InputLocaleProps } from './react/locale/input-locale.js';

// Errors
export {
  EngineErrorBoundary,
  type EngineErrorBoundaryProps,
} from './components/recovery/engine-error-boundary.js';
export { RecoveryScreen, type RecoveryScreenProps } from './components/recovery/recovery-screen.js';
export type { RecoveryProps } from './components/recovery/types.js';
export { useEngineError } from './react/errors/use-engine-error.js';
export { useWatchCanvas, useWatchGpuDevice, useWatchWorker } from './react/errors/watchers.js';
export { useWatchAudio } from './react/errors/use-watch-audio.js';

// Replays and workers
export { useFlightRecorder, useRecorder } from './react/use-recorder.js';
export { useWorkerInput } from './react/use-worker-input.js';

// What the hooks take and return, for code that wraps them
export type { Finger } from './core/devices/touch/touch.js';
export type { AutoPauseEvent } from './core/features/auto-pause/auto-pause.js';
export type { LobbyOptions } from './core/features/players/lobby.js';
export type { FlightRecorderOptions } from './core/features/replay/flight-recorder.js';
export type { RecorderOptions } from './core/features/replay/recorder.js';
export type { LastingStates } from './core/features/selection/shown-action.js';
export type { ImportResult, RemapOptions } from './core/model/remap/types.js';
export type { GameLoopOptions, LoopStep } from './core/runtime/time/game-loop.js';
export type { EngineErrorActions } from './react/errors/use-engine-error.js';
export type { UseWatchCanvasOptions, UseWatchGpuDeviceOptions } from './react/errors/watchers.js';
export type { UseActionMapOptions } from './react/internal/use-activation.js';
export type { UseMenuBindingsOptions } from './react/menu/use-menu-bindings.js';
export type { UseMenuNavigationOptions } from './react/menu/use-menu-navigation.js';
export type { ActionPromptOptions } from './react/use-action-prompt.js';
export type { UseActionSelectorOptions } from './react/use-action-selector.js';
export type { UseChordOptions } from './react/use-chord.js';
export type {
  UseMapSequenceOptions,
  UseMotionOptions,
  UseSequenceOptions,
} from './react/use-combo.js';
export type { UseDeviceOptions, UseDeviceResult } from './react/use-device.js';
export type { GamepadInfo } from './react/use-gamepad.js';
export type { UseGamepadPollingOptions } from './react/use-gamepad-polling.js';
export type { UseInputMaskOptions } from './react/use-input-mask.js';
export type { UseKeyBridgeOptions } from './react/use-key-bridge.js';
export type { UseLastDeviceOptions } from './react/use-last-device.js';
export type { UseMidiOptions, UseMidiResult } from './react/use-midi.js';
export type { UsePlayersResult } from './react/use-players.js';
export type { UsePointerLockOptions, UsePointerLockResult } from './react/use-pointer-lock.js';
export type { Rumbler, UseRumbleOptions } from './react/use-rumble.js';
export type { UseSettingOptions, UseSettingResult } from './react/use-setting.js';
export type { UseTiltOptions, UseTiltResult } from './react/use-tilt.js';
export type { UseWorkerInputOptions } from './react/use-worker-input.js';
