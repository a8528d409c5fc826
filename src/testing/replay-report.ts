import { parseCrashReport, type CrashReport } from '../core/features/replay/crash-report.js';
import { describeError, type ReportedError } from '../core/features/replay/describe-error.js';
import type { FileSource } from '../core/features/replay/file.js';
import type { Recording } from '../core/features/replay/recording.js';
import { redact } from '../core/features/replay/redact.js';
import { DataError } from '../core/support/refusal.js';
import { createReplay } from '../core/features/replay/replay.js';
import type { Simulation, SimulationMaps } from '../core/features/replay/simulation.js';
import { isUnexplained } from '../core/support/binding-error.js';

/** How the replay of a crash report ended. */
export interface ReportReplay<State = unknown> {
  /** The step threw an error of the report's name and message, on the report's tick. */
  readonly reproduced: boolean;
  /** What the step threw, or `undefined`. */
  readonly error: unknown;
  /** The tick whose step threw, or `undefined`. */
  readonly tick: number | undefined;
  /** The state as the replay left it. */
  readonly state: State;
  /** The first tick after which the state's `hash` differed from the recorded one. */
  readonly divergedAt: number | undefined;
}

/** In a test, a report that cannot be loaded should fail loudly. */
export function loadReport(source: FileSource): CrashReport {
  const result = parseCrashReport(source);
  if (!result.ok) throw result.error;
  return result.report;
}

export function runToError<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  recording: Recording,
): Omit<ReportReplay<State>, 'reproduced'> {
  const replay = createReplay(simulation, recording, { trustStart: true });
  let error: unknown;
  let tick: number | undefined;
  try {
    replay.run();
  } catch (thrown) {
    if (thrown instanceof DataError) throw thrown;
    error = thrown;
    tick = replay.tick - 1;
  }
  return { error, tick, state: replay.state, divergedAt: replay.divergedAt };
}

/** Browsers word their own errors differently, so for these only the name can be compared. */
const NATIVE_ERRORS = ['TypeError', 'RangeError', 'ReferenceError'];
/** V8, which Node runs on, is the only engine whose stack has lines that begin with "at". */
const isFromV8 = ({ stack }: ReportedError) => stack === undefined || /\n\s+at /.test(stack);

/** `simplify` is applied to both messages before they are compared. */
export function isSameError(
  thrown: unknown,
  original: ReportedError,
  simplify = (message: string) => message,
): boolean {
  // Reports from older versions still have whole addresses.
  const [actual, reported] = [redact(describeError(thrown)), redact(original)];
  if (actual.name !== reported.name) return false;
  if (NATIVE_ERRORS.includes(actual.name) && !(isFromV8(actual) && isFromV8(reported))) return true;
  if (isUnexplained(actual.message) || isUnexplained(reported.message))
    return (
      actual.code === reported.code &&
      JSON.stringify(actual.context) === JSON.stringify(reported.context)
    );
  return simplify(actual.message) === simplify(reported.message);
}

/**
 * Replays a crash report (a file's text or bytes, or its parsed JSON) with no page, and says how
 * it ended. It throws if the report is damaged or for other maps.
 */
export function replayReport<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  source: FileSource,
): ReportReplay<State> {
  const { recording, tick, errors } = loadReport(source);
  const result = runToError(simulation, recording);
  return { ...result, reproduced: result.tick === tick && isSameError(result.error, errors[0]!) };
}
