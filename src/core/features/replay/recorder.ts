import type { ActionReader } from '../../model/maps/types.js';
import { bindingError, invalidOption } from '../../support/binding-error.js';
import { FUNCTION, POSITIVE, checkOptions, type Rules } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { toList } from '../../support/lists.js';
import { LiveInput, type Deck } from './live-input.js';
import { sealRecording, type Recording } from './recording.js';
import { Reel } from './reel.js';
import { createReplay, type Replay, type ReplayOptions } from './replay.js';
import { Runner } from './runner.js';
import { shapeOf, type MapShape } from './shape.js';
import type { Simulation, SimulationInput, SimulationMaps } from './simulation.js';
import type { TapeWriter } from './tape.js';

/** The options of `useRecorder` and `createRecorder`. */
export interface RecorderOptions {
  /** Seeds the first round's `random`: a 32-bit whole number. Defaults to a random one. */
  readonly seed?: number | undefined;
  /** Ms of play between checkpoints, if the simulation has `save`. Defaults to 10,000. */
  readonly checkpointEvery?: number | undefined;
  /** Called after a step, once for each recording that loses play to the limit of 240 MiB. */
  readonly onLimit?: (() => void) | undefined;
}

/** Runs a simulation on live input, and records it. */
export interface Recorder<State = unknown> {
  /** The state to draw: the live one, or the replay's while there is one. */
  readonly state: State;
  /** The number of live steps in this round. */
  readonly tick: number;
  /** The seed of this round's `random`. */
  readonly seed: number;
  /** What `play` returned, until `stopReplay` or `restart`. */
  readonly replay: Replay<State> | undefined;
  /** Runs and records one step, or else advances the replay. `dt` is in seconds, `time` in ms. */
  step(this: void, step: { readonly dt: number; readonly time?: number }): void;
  /** Begins a new round, with a fresh state and an empty recording. The seed defaults to a random one. */
  restart(this: void, seed?: number): void;
  /** Forgets what was recorded, and goes on from the present state. It needs `save` and `load`. */
  clear(this: void): void;
  /** A copy of what was recorded so far. */
  getRecording(this: void): Recording;
  /**
   * Holds the live game and shows a recording in its place: by default, this round so far. It
   * trusts the start of those that it made itself.
   */
  play(this: void, recording?: Recording, options?: ReplayOptions): Replay<State>;
  /** Goes back to the live game, and drops the input that came meanwhile. */
  stopReplay(this: void): void;
}

const isSeed = (seed: unknown) => Number.isInteger(seed) && Math.abs(seed as number) < 2 ** 32;

export const RECORDER_RULES: Rules = {
  seed: [isSeed, 'a 32-bit whole number'],
  checkpointEvery: POSITIVE,
  onLimit: FUNCTION,
};

export const LIMIT_NOTICE = 'The recording reached its limit of 240 MiB, so some play is missing.';

function warnOfLimit(): void {
  console.warn(`${LIMIT_NOTICE} Save a smaller state, or raise \`checkpointEvery\`.`);
}

export function requireCheckpoints({ save }: Simulation, user: string): void {
  if (save) return;
  const problem = DEV
    ? `${user} starts at a checkpoint. Give the simulation \`save\` and \`load\`.`
    : '';
  throw bindingError('no-checkpoints', problem);
}

/** The readers whose input a replay will drop, each with the time of its last read. */
export const heldSince = /* @__PURE__ */ new WeakMap<ActionReader, number>();

export class TapeRecorder implements Recorder, Deck {
  readonly controls: string[] = [];
  readonly runner: Runner;
  readonly reel: Reel;
  readonly inputs: readonly LiveInput[];
  tape: TapeWriter | undefined;
  isStepping = false;
  /** What the last live step threw. */
  failure: { readonly thrown: unknown } | undefined;
  seed = 0;
  replay: Replay | undefined;
  private readonly maps: readonly MapShape[];
  private readonly onLimit: () => void;
  private readonly ownRecordings = new WeakSet<Recording>();
  private readonly clock = new Float64Array(2);

  constructor(
    simulation: Simulation,
    input: unknown,
    { seed, checkpointEvery = 10_000, onLimit = warnOfLimit }: RecorderOptions,
    /** Ms of play to keep. */
    private readonly keep = Infinity,
    log: (message: string) => void = () => {},
  ) {
    const readers = toList(input as ActionReader);
    const ids = simulation.maps.map(({ id }) => id).join(', ');
    if (readers.map((reader) => reader?.map?.id).join(', ') !== ids) {
      const problem = DEV
        ? `Give the recorder a reader for each of the simulation's maps, in order: ${ids}.`
        : '';
      throw invalidOption(problem);
    }
    this.maps = readers.map(({ map }) => shapeOf(map));
    this.inputs = readers.map((reader, i) => new LiveInput(reader, i, this));
    this.runner = new Runner(simulation, this.inputs, log);
    this.reel = new Reel(this.maps, checkpointEvery, keep);
    this.onLimit = onLimit;
    this.begin(seed);
  }

  /** The size limit has cost the recording some play. */
  get isCut(): boolean {
    return this.reel.isCut;
  }

  get state(): unknown {
    return (this.replay ?? this.runner).state;
  }

  get tick(): number {
    return this.runner.tick;
  }

  readonly step = (step: { readonly dt: number; readonly time?: number }): void => {
    const { clock, runner } = this;
    if (!(step && step.dt >= 0 && step.dt < Infinity))
      throw invalidOption(DEV ? 'Call recorder.step({ dt }) with seconds from 0.' : '');
    if (this.replay) return this.replay.advance(step.dt);
    // A replay could never get past the earlier crash to the next one.
    if (this.failure && this.keep < Infinity) this.reel.clear();
    clock[0] = step.dt;
    if (step.time === undefined) clock[1]! += step.dt * 1000;
    else clock[1] = step.time;
    const wasCut = this.reel.isCut;
    const { tape } = this;
    this.tape = this.reel.beginTick(clock, runner, this.inputs);
    if (this.tape !== tape) this.onCheckpoint();
    this.isStepping = true;
    this.failure = undefined;
    try {
      runner.step(clock);
    } catch (thrown) {
      this.failure = { thrown };
      throw thrown;
    } finally {
      this.isStepping = false;
    }
    if (runner.measure()) this.tape?.hash(runner.hash);
    if (this.reel.isCut && !wasCut) this.onLimit();
  };

  readonly restart = (seed?: number): void => {
    if (DEV) checkOptions('restart', { seed }, RECORDER_RULES);
    this.checkBetweenSteps();
    this.stopReplay();
    for (const input of this.inputs) input.reset();
    this.begin(seed);
  };

  readonly clear = (): void => {
    requireCheckpoints(this.runner.simulation, DEV ? 'A cleared recording' : '');
    this.checkBetweenSteps();
    this.reel.clear();
  };

  readonly getRecording = (): Recording => this.recordingSince(0);

  /** It begins at the last checkpoint that is not after the tick. */
  recordingSince(tick: number): Recording {
    const recording = sealRecording({
      seed: this.seed,
      duration: Math.round(this.reel.durationSince(tick)),
      maps: this.maps,
      controls: [...this.controls],
      segments: this.reel.segmentsSince(tick),
      ...(this.reel.isFull && { isCut: true }),
    });
    this.ownRecordings.add(recording);
    return recording;
  }

  readonly play = (recording = this.getRecording(), options?: ReplayOptions): Replay => {
    const trustStart = options?.trustStart ?? this.ownRecordings.has(recording);
    this.replay = createReplay(this.runner.simulation, recording, { ...options, trustStart });
    for (const { source } of this.inputs) heldSince.set(source, source.time);
    return this.replay;
  };

  readonly stopReplay = (): void => {
    if (!this.replay) return;
    for (const { source } of this.inputs) {
      heldSince.delete(source);
      source.reset();
    }
    this.replay = undefined;
  };

  protected onCheckpoint(): void {}

  private begin(seed = Math.floor(Math.random() * 2 ** 32)): void {
    this.reel.clear();
    this.seed = seed;
    this.failure = undefined;
    this.runner.create(seed);
  }

  private checkBetweenSteps(): void {
    if (this.isStepping)
      throw invalidOption(DEV ? 'Restart or clear a recorder after its step.' : '');
  }
}

/**
 * Makes a simulation's state and wraps the game's readers. Call its `step` from any loop. At
 * 240 MiB the game plays on, but nothing more is recorded.
 */
export function createRecorder<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  input: SimulationInput<NoInfer<Maps>>,
  options: RecorderOptions = {},
): Recorder<State> {
  if (DEV) checkOptions('a recorder', options, RECORDER_RULES);
  return new TapeRecorder(simulation as unknown as Simulation, input, options) as Recorder<State>;
}
