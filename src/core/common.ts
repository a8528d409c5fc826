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
} from './devices/define-device.js';
export { BindingError, DeviceError, EngineError } from './errors/engine-error.js';
export type { ControlEvent, InputManager } from './manager-types.js';
export { createInputManager } from './manager.js';
