export * from './common.js';

export { addMotion } from './combos/motion.js';
export { addSequence } from './combos/sequence.js';
export { matchMotion, matchSequence } from './combos/snapshots.js';
export { createMidi } from './devices/midi/midi.js';
export { createPointerLock } from './devices/pointer-lock/pointer-lock.js';
export { sendToDevice } from './devices/added/send-to-device.js';
export { createTilt } from './devices/tilt.js';
export { getFingers, touchDevice } from './devices/touch/touch.js';
export { getLastDevice } from './players/last-device.js';
export { createLobby, type Lobby } from './players/lobby.js';
export { rumble } from './players/rumble/rumble.js';
export { createRemapper, type Remapper } from './remap/remapper.js';
export { parseCrashReport } from './replay/crash-report.js';
export { createFlightRecorder } from './replay/flight-recorder.js';
export { createFrameCodec, type FrameCodec } from './replay/input-frames.js';
export { createRecorder } from './replay/recorder.js';
export { parseRecording } from './replay/recording.js';
