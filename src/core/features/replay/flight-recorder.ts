import type { Activation } from '../../runtime/actions/activation.js';
import { POSITIVE, TEXT, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { EngineError } from '../../support/engine-error.js';
import { errorFeedOf } from '../error-feed/error-feed.js';
import type { Needs } from '../parts.js';
import { describeSetup, redactReport, type CrashReport, type SetupHost } from './crash-report.js';
import { describeErrors } from './describe-error.js';
import {
  LIMIT_NOTICE,
  RECORDER_RULES,
  TapeRecorder,
  requireCheckpoints,
  type Recorder,
  type RecorderOptions,
} from './recorder.js';
import { redact } from './redact.js';
import type { Simulation } from './simulation.js';

/** The options of `useFlightRecorder` and `createFlightRecorder`. */
export interface FlightRecorderOptions extends RecorderOptions {
  /** The game's version, for the report. */
  readonly version?: string | undefined;
  /** The least ms of play to keep. Defaults to 30,000. */
  readonly keep?: number | undefined;
  /** Ms of play between checkpoints. Defaults to a third of `keep`. */
  readonly checkpointEvery?: number | undefined;
}

/** A recorder that keeps only the recent past, and attaches a report to each error. */
export interface FlightRecorder<State = unknown> extends Recorder<State> {
  /** Adds a line of up to 500 characters. A report holds the last 100. */
  log(this: void, message: string): void;
  /** A report of an error that the game caught itself, or of any other trouble. */
  createReport(this: void, error: unknown): CrashReport;
}

const LOG_LINES = 100;
const LINE_LENGTH = 500;
/** These are no fault in a game. */
const HARMLESS = ['controller-disconnected', 'audio-suspended', 'recorder-full'];

export class RingRecorder extends TapeRecorder implements FlightRecorder {
  private readonly lines: { tick: number; message: string }[] = [];
  private lineCount = 0;
  private readonly version: string | null;
  /** Those of the simulation's maps, which a render error has unmounted before it is reported. */
  private activations: readonly Activation[] = [];
  private users = 0;
  private stopAnnotating: (() => void) | undefined;

  constructor(
    private readonly host: SetupHost & Needs<'errors'>,
    simulation: Simulation,
    input: unknown,
    options: FlightRecorderOptions,
  ) {
    if (DEV) {
      const rules = { ...RECORDER_RULES, version: TEXT, keep: POSITIVE };
      checkOptions('a flight recorder', options, rules);
    }
    requireCheckpoints(simulation, DEV ? 'A flight recording' : '');
    const { keep = 30_000, checkpointEvery = keep / 3, seed, onLimit } = options;
    super(simulation, input, { seed, checkpointEvery, onLimit }, keep, (message) =>
      this.log(message),
    );
    this.version = options.version ?? null;
  }

  /** Attaches reports to the manager's errors until the returned function is called. It is counted. */
  watch(): () => void {
    if (!this.users++) this.stopAnnotating = errorFeedOf(this.host).annotators.add(this.annotate);
    return () => {
      if (!--this.users) this.stopAnnotating?.();
    };
  }

  readonly log = (message: unknown): void => {
    const line = (this.lines[this.lineCount++ % LOG_LINES] ??= { tick: 0, message: '' });
    line.tick = this.isStepping ? this.tick - 1 : this.tick;
    line.message = String(message);
  };

  readonly createReport = (error: unknown): CrashReport => {
    const { lines, failure } = this;
    const isFromStep = this.threw(error);
    const oldest = this.lineCount % LOG_LINES;
    // A password that was cut off from its host would not be recognised, so the cut comes last.
    const log = [...lines.slice(oldest), ...lines.slice(0, oldest)].map(({ tick, message }) => ({
      tick,
      message: redact(message).slice(0, LINE_LENGTH),
    }));
    if (this.isCut) log.push({ tick: this.tick, message: LIMIT_NOTICE });
    return redactReport({
      format: 'react-game-input/crash-report',
      version: 1,
      createdAt: new Date().toISOString(),
      gameVersion: this.version,
      errors: describeErrors(isFromStep ? failure!.thrown : error),
      tick: isFromStep ? this.tick - 1 : null,
      ...describeSetup(this.host, this.activations),
      log: log.slice(-LOG_LINES),
      recording: this.getRecording(),
    });
  };

  protected override onCheckpoint(): void {
    const { maps } = this.runner.simulation;
    this.activations = this.host.activations.all.filter(({ map }) =>
      maps.some(({ id }) => id === map.id),
    );
  }

  /** The manager wraps what is no `EngineError`, and keeps it as the cause. */
  private threw(error: unknown): boolean {
    const { failure } = this;
    return !!failure && [error, (error as Error | undefined)?.cause].includes(failure.thrown);
  }

  private readonly annotate = (error: EngineError): void => {
    // Of several recorders, the one whose step threw has the last word.
    if (HARMLESS.includes(error.code) || (error.report && !this.threw(error))) return;
    // Not enumerable, or logging the error would print the whole recording.
    const value = JSON.stringify(this.createReport(error), null, 2);
    Object.defineProperty(error, 'report', {
      value,
      enumerable: false,
      writable: true,
      configurable: true,
    });
  };
}
