import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { ActionReader } from '../../model/maps/types.js';
import { publicReader } from '../../reading/public-reader.js';
import { hashText } from './hash.js';
import type { Simulation, SimulationTick } from './simulation.js';

/** Steps a simulation. A recorder and a replay differ only in the inputs and clock they give it. */
export class Runner {
  state: unknown;
  /** The number of the next tick. */
  tick = 0;
  /** The hash of the state, after `measure`. A row, since V8 would box a returned number. */
  readonly hash = new Float64Array(1);
  private generator = xoroshiro128plus(0);
  private readonly info;

  constructor(
    public simulation: Simulation,
    readers: readonly ActionReader[],
    log: (message: string) => void,
  ) {
    const inputs = readers.map(publicReader);
    this.info = { input: inputs[0], inputs, dt: 0, time: 0, tick: 0, random: this.random, log };
  }

  get randomState(): readonly number[] {
    return this.generator.getState();
  }

  setSimulation(simulation: Simulation): void {
    this.simulation = simulation;
  }

  create(seed: number): void {
    this.generator = xoroshiro128plus(seed);
    // Without a jump, nearby seeds begin with nearly the same numbers.
    this.generator.jump();
    this.tick = 0;
    this.state = this.simulation.create(this.random);
  }

  load(saved: string, randomState: readonly number[], tick: number): void {
    this.state = this.simulation.load!(saved);
    this.generator = xoroshiro128plusFromState(randomState);
    this.tick = tick;
  }

  /** A step that throws counts too, since it has read its input. */
  step(clock: Float64Array): void {
    const { info } = this;
    info.dt = clock[0]!;
    info.time = clock[1]!;
    info.tick = this.tick++;
    this.simulation.step(this.state, info as unknown as SimulationTick);
  }

  /** Updates `hash`, if the simulation has one. */
  measure(): boolean {
    const { hash } = this.simulation;
    if (!hash) return false;
    const value = hash(this.state);
    this.hash[0] = typeof value === 'number' ? value + 0 : hashText(value);
    return true;
  }

  private readonly random = (): number => (this.generator.next() >>> 0) / 2 ** 32;
}
