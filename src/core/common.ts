/** The names that both `react-game-input` and `react-game-input/core` export. */
export { defineActionMap } from './actions/define-action-map.js';
export { ARROWS, WASD, axis, button, delta, point, vector } from './actions/kinds.js';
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
} from './actions/types.js';
export type { Key } from './controls/keys.js';
export type { Chord, Control, DeviceControls } from './controls/names.js';
export { parseControl } from './controls/parse.js';
export {
  defineDevice,
  type DeviceContext,
  type DeviceDefinition,
} from './devices/added/define-device.js';
export {
  AssetError,
  AudioError,
  BindingError,
  DeviceError,
  EngineError,
  GraphicsError,
  StorageError,
  WorkerError,
} from './errors/engine-error.js';
export type { ControlEvent, InputManager } from './manager-types.js';
export { createInputManager } from './manager.js';
export { devAssert } from './errors/dev-assert.js';
export { toEngineError } from './errors/to-engine-error.js';
export type { ComboEvent } from './combos/referee.js';
export type { LastDevice } from './players/last-device.js';
export type { PadFamily } from './players/pad-family.js';
export type { Player, PlayerDevice } from './players/roster.js';
export type { RumbleStatus } from './players/rumble/mixer.js';
export type { RumbleEffect } from './players/rumble/rumble.js';
export type { ProfileStorage } from './profile/store.js';
export { definePreset, type Preset } from './remap/presets.js';
export type { CrashReport } from './replay/crash-report.js';
export type { FlightRecorder } from './replay/flight-recorder.js';
export type { Recorder } from './replay/recorder.js';
export type { Recording } from './replay/recording.js';
export { createReplay, type Replay } from './replay/replay.js';
export { defineSimulation, type Simulation, type SimulationTick } from './replay/simulation.js';
