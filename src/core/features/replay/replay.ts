import { invalidOption } from '../../support/binding-error.js';
import { FLAG, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { lastOf } from '../../support/lists.js';
import { DataError } from '../../support/refusal.js';
import { Checkpoints, needsRecordedStart, type Checkpoint } from './checkpoints.js';
import { checkFit, checkRecording, type Recording } from './recording.js';
import { ReplayInput } from './replay-input.js';
import { Runner } from './runner.js';
import type { Simulation, SimulationMaps } from './simulation.js';
import { TapeReader, type TapedTick } from './tape.js';

/** How far a replay trusts its recording. */
export interface ReplayOptions {
  /**
   * Starts from the state that the recording holds, which its maker is free to choose. Defaults to
   * `false`: a replay starts from `create`, and a recording that starts after tick 0 is refused.
   */
  readonly trustStart?: boolean | undefined;
}

/** A recording that is being fed to a simulation. What the simulation throws is passed on. */
export interface Replay<State = unknown> {
  /** The replayed state. A seek may replace the object. */
  readonly state: State;
  /** The number of the next tick, from `startTick` to `endTick`. */
  readonly tick: number;
  readonly startTick: number;
  readonly endTick: number;
  readonly done: boolean;
  /** The first tick after which the state's `hash` differed from the recorded one. */
  readonly divergedAt: number | undefined;
  /** Makes `advance` do nothing. Defaults to `false`. */
  paused: boolean;
  /** Multiplies the time that `advance` is given. Defaults to 1. */
  speed: number;
  /** Runs the ticks that fall into `dt` more seconds. Call it from a loop of any rate. */
  advance(this: void, dt: number): void;
  /** Runs one tick, even while paused. Returns `false` at the end. */
  step(this: void): boolean;
  /** Plays to just before a tick, from the nearest checkpoint that this replay has passed. */
  seek(this: void, tick: number): void;
  /** Runs every tick that is left, and returns the state. */
  run(this: void): State;
}

/** Keeps rounding from moving a tick that is due exactly now into the next frame. */
const EPSILON_S = 1e-9;

class Playback implements Replay {
  readonly startTick: number;
  readonly endTick: number;
  divergedAt: number | undefined;
  paused = false;
  speed = 1;
  private readonly inputs: readonly ReplayInput[];
  private readonly runner: Runner;
  private readonly checkpoints: Checkpoints;
  private readonly loadsStart: boolean;
  private segment = 0;
  private tape: TapeReader | undefined;
  private upcoming: TapedTick | undefined;
  /** Seconds that `advance` was given and that no tick has used. */
  private credit = 0;

  constructor(
    simulation: Simulation,
    private readonly recording: Recording,
    trustStart: boolean | undefined,
  ) {
    const { maps, controls, segments } = recording;
    const last = lastOf(segments);
    checkFit(recording, simulation);
    this.inputs = maps.map((shape, i) => new ReplayInput(simulation.maps[i]!, shape, controls));
    this.runner = new Runner(simulation, this.inputs, () => {});
    this.startTick = segments[0]?.tick ?? 0;
    this.endTick = last ? last.tick + last.ticks : 0;
    if (this.startTick && !trustStart) {
      const problem = `This recording starts at tick ${this.startTick}, from a state that cannot be checked. If you trust its maker, pass { trustStart: true }.`;
      throw new DataError('untrusted-start', problem);
    }
    this.checkpoints = new Checkpoints(this.runner, this.inputs, this.endTick - this.startTick);
    this.loadsStart =
      !!trustStart && !!last && needsRecordedStart(this.runner, recording.seed, segments[0]!);
    this.rewind();
  }

  get state(): unknown {
    return this.runner.state;
  }

  get tick(): number {
    return this.runner.tick;
  }

  get done(): boolean {
    return !this.upcoming;
  }

  readonly advance = (dt: number): void => {
    if (this.paused || this.done || !(dt * this.speed > 0)) return;
    this.credit += dt * this.speed;
    while (this.upcoming && this.upcoming.clock[0]! <= this.credit + EPSILON_S) {
      this.credit -= this.upcoming.clock[0]!;
      this.step();
    }
  };

  readonly step = (): boolean => {
    const { upcoming, runner } = this;
    if (!upcoming) return false;
    const { segment } = this;
    if (segment && runner.tick === this.recording.segments[segment]!.tick)
      this.checkpoints.pass(segment);
    this.inputs.forEach((input, i) => {
      input.unread = upcoming.reads.filter((read) => read.input === i);
    });
    this.fetch();
    runner.step(upcoming.clock);
    const isChecked = upcoming.hash !== undefined && !(this.divergedAt! < runner.tick);
    if (isChecked && runner.measure() && !Object.is(runner.hash[0], upcoming.hash))
      this.divergedAt = runner.tick - 1;
    return true;
  };

  readonly seek = (tick: number): void => {
    if (typeof tick !== 'number' || Number.isNaN(tick))
      throw invalidOption(DEV ? 'Give `seek` the number of a tick.' : '');
    const nearest = this.checkpoints.nearest(tick);
    if (nearest && (tick < this.tick || nearest.tick > this.tick)) this.restore(nearest);
    else if (tick < this.tick) this.rewind();
    this.credit = 0;
    while (this.tick + 1 <= tick && this.step());
  };

  readonly run = (): unknown => {
    while (this.step());
    return this.state;
  };

  private rewind(): void {
    const { seed, segments } = this.recording;
    const first = segments[0]!;
    if (this.loadsStart) this.runner.load(first.state!, first.random, first.tick);
    else this.runner.create(seed);
    this.open(0);
    this.tape?.start.forEach((memory, i) => this.inputs[i]!.begin(memory));
    this.fetch();
  }

  private restore({ segment, tick, state, random, readers }: Checkpoint): void {
    this.runner.load(state, random, tick);
    this.open(segment);
    readers.forEach((memory, i) => this.inputs[i]!.restore(memory));
    this.fetch();
  }

  private open(index: number): void {
    const { maps, segments } = this.recording;
    const segment = segments[(this.segment = index)];
    this.tape = segment && new TapeReader(maps, segment);
  }

  private fetch(): void {
    while (!(this.upcoming = this.tape?.next()) && this.tape) this.open(this.segment + 1);
  }
}

/**
 * Replays a recording, in a page or with no page at all. It throws if the recording is damaged, is
 * for other maps, or starts after tick 0 without `trustStart`.
 */
export function createReplay<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  recording: Recording,
  options: ReplayOptions = {},
): Replay<State> {
  if (DEV) checkOptions('a replay', options, { trustStart: FLAG });
  const playback = new Playback(
    simulation as unknown as Simulation,
    checkRecording(recording),
    options.trustStart,
  );
  return playback as Replay<State>;
}
