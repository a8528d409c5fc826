export { parseCrashReport, type CrashReport } from '../core/replay/crash-report.js';
export type { FlightRecorder } from '../core/replay/flight-recorder.js';
export { createFrameCodec, type FrameCodec } from '../core/replay/input-frames.js';
export type { Recorder } from '../core/replay/recorder.js';
export { parseRecording, type Recording } from '../core/replay/recording.js';
export { createReplay, type Replay } from '../core/replay/replay.js';
export {
  defineSimulation,
  type Simulation,
  type SimulationTick,
} from '../core/replay/simulation.js';
export { useFlightRecorder, useRecorder } from '../react/use-recorder.js';
export { useWorkerInput } from '../react/use-worker-input.js';
