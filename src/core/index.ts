export * from './common.js';

export {
  addAutoPause,
  addGamepadPolling,
  getSetting,
  setSetting,
} from './manager/features/around-the-game.js';
export { addMotion } from './manager/features/combos.js';
export { addSequence } from './manager/features/combos.js';
export { matchMotion, matchSequence } from './features/combos/snapshots.js';
export { createMidi } from './devices/midi/midi.js';
export { createPointerLock } from './devices/pointer-lock/pointer-lock.js';
export { sendToDevice } from './manager/features/send-to-device.js';
export { createTilt } from './devices/tilt/tilt.js';
export { getFingers } from './manager/features/fingers.js';
export { touchDevice } from './devices/touch/touch.js';
export { addKeyBridge } from './manager/features/key-bridge.js';
export { getLastDevice } from './manager/features/last-device.js';
export { createLobby, type Lobby } from './manager/features/lobby.js';
export { rumble } from './manager/features/rumble.js';
export { createRemapper } from './manager/features/remapper.js';
export { type Remapper } from './features/remap/remapper.js';
export { parseCrashReport } from './features/replay/crash-report.js';
export { createFlightRecorder } from './manager/features/flight-recorder.js';
export { createFrameCodec, type FrameCodec } from './features/replay/input-frames.js';
export { createRecorder } from './features/replay/recorder.js';
export { parseRecording } from './features/replay/recording.js';
