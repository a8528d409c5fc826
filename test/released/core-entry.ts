import * as main from 'react-game-input';
import {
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
  definePreset,
  defineSimulation,
  delta,
  devAssert,
  parseControl,
  point,
  toEngineError,
  vector,
} from 'react-game-input/core';
import type {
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
  Chord,
  ComboEvent,
  Control,
  ControlEvent,
  CrashReport,
  DeviceContext,
  DeviceControls,
  DeviceDefinition,
  FlightRecorder,
  InputManager,
  Key,
  LastDevice,
  PadFamily,
  Player,
  PlayerDevice,
  Preset,
  ProfileStorage,
  Recorder,
  Recording,
  Replay,
  RumbleEffect,
  RumbleStatus,
  Simulation,
  SimulationTick,
  VectorState,
} from 'react-game-input/core';
import { read } from './support.js';

// What both entries export is the same, so the other files' use of one stands for both.

const shared = {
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
  definePreset,
  defineSimulation,
  delta,
  devAssert,
  parseControl,
  point,
  toEngineError,
  vector,
};
read<Pick<typeof main, keyof typeof shared>>(shared);

declare function same<A extends B, B extends C, C = A>(): [A, B, C];

same<Action, main.Action>();
same<ActionChange, main.ActionChange>();
same<ActionEvent, main.ActionEvent>();
same<ActionMap, main.ActionMap>();
same<ActionReader, main.ActionReader>();
same<ActionStates, main.ActionStates>();
same<Actions, main.Actions>();
same<AxisState, main.AxisState>();
same<Binding, main.Binding>();
same<ButtonState, main.ButtonState>();
same<Chord, main.Chord>();
same<ComboEvent, main.ComboEvent>();
same<Control, main.Control>();
same<ControlEvent, main.ControlEvent>();
same<CrashReport, main.CrashReport>();
same<DeviceContext, main.DeviceContext>();
same<DeviceControls, main.DeviceControls>();
same<DeviceDefinition, main.DeviceDefinition>();
same<FlightRecorder, main.FlightRecorder>();
same<InputManager, main.InputManager>();
same<Key, main.Key>();
same<LastDevice, main.LastDevice>();
same<PadFamily, main.PadFamily>();
same<Player, main.Player>();
same<PlayerDevice, main.PlayerDevice>();
same<Preset, main.Preset>();
same<ProfileStorage, main.ProfileStorage>();
same<Recorder, main.Recorder>();
same<Recording, main.Recording>();
same<Replay, main.Replay>();
same<RumbleEffect, main.RumbleEffect>();
same<RumbleStatus, main.RumbleStatus>();
same<Simulation, main.Simulation>();
same<SimulationTick, main.SimulationTick>();
same<VectorState, main.VectorState>();
