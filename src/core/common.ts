/** The names that both `react-game-input` and `react-game-input/core` export. */
export { defineActionMap } from './model/maps/define-action-map.js';
export {
  defineInteraction,
  type Interaction,
  type InteractionContext,
} from './model/maps/interaction.js';
export type { Processor } from './model/maps/processor.js';
export { defineSetting, type GameSetting } from './model/profile/game-setting.js';
export { getInputManager } from './manager/features/around-the-game.js';
export { guard, runFrame } from './manager/features/engines.js';
export { subscribeToActions } from './manager/features/subscribe-to-actions.js';
export { subscribeToPrompt, type Prompt } from './manager/features/subscribe-to-prompt.js';
export { ARROWS, WASD, axis, button, delta, point, vector } from './model/maps/kinds.js';
export { menuActions } from './model/maps/menu-actions.js';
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
  ButtonState,
  VectorState,
} from './model/maps/types.js';
export type { BridgedKeys } from './features/key-bridge/bridged-keys.js';
export type { Key } from './model/controls/keys.js';
export type { Chord, Control, DeviceControls } from './model/controls/names.js';
export { parseControl } from './model/controls/parse.js';
export {
  defineDevice,
  type DeviceContext,
  type DeviceDefinition,
} from './devices/contract/define-device.js';
export {
  AssetError,
  AudioError,
  BindingError,
  DeviceError,
  EngineError,
  GraphicsError,
  StorageError,
  WorkerError,
} from './support/engine-error.js';
export type { ControlEvent, InputManager } from './manager/manager-types.js';
export { createInputManager } from './manager/manager.js';
export type { Refusal } from './support/refusal.js';
export { devAssert } from './support/dev-assert.js';
export { toEngineError } from './support/to-engine-error.js';
export type { ComboEvent } from './features/combos/referee.js';
export type { LastDevice } from './features/players/last-device.js';
export type { PadFamily } from './model/controls/pad-family.js';
export type { Player, PlayerDevice } from './features/players/roster.js';
export type { RumbleStatus } from './features/rumble/mixer.js';
export type { RumbleEffect } from './features/rumble/rumble.js';
export type { ProfileStorage } from './features/profiles/saved.js';
export { definePreset, type Preset } from './model/remap/presets.js';
export type { CrashReport } from './features/replay/crash-report.js';
export type { FlightRecorder } from './features/replay/flight-recorder.js';
export type { Recorder } from './features/replay/recorder.js';
export type { Recording } from './features/replay/recording.js';
export { createReplay, type Replay, type ReplayOptions } from './features/replay/replay.js';
export {
  defineSimulation,
  type Simulation,
  type SimulationTick,
} from './features/replay/simulation.js';
