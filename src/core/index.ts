export * from './common.js';

export { addMotion } from './features/combos/motion.js';
export { addSequence } from './features/combos/sequence.js';
export { matchMotion, matchSequence } from './features/combos/snapshots.js';
export { createMidi } from './devices/midi/midi.js';
export { createPointerLock } from './devices/pointer-lock/pointer-lock.js';
export { sendToDevice } from './manager/features/send-to-device.js';
export { createTilt } from './devices/tilt/tilt.js';
export { getFingers, touchDevice } from './devices/touch/touch.js';
export { getLastDevice } from './features/players/last-device.js';
export { createLobby, type Lobby } from './features/players/lobby.js';
export { rumble } from './features/rumble/rumble.js';
export { createRemapper, type Remapper } from './features/remap/remapper.js';
export { parseCrashReport } from './features/replay/crash-report.js';
export { createFlightRecorder } from './features/replay/flight-recorder.js';
export { createFrameCodec, type FrameCodec } from './features/replay/input-frames.js';
export { createRecorder } from './features/replay/recorder.js';
export { parseRecording } from './features/replay/recording.js';
