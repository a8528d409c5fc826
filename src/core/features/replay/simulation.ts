import type { ActionMap, ActionReader } from '../../model/maps/types.js';
import { invalidOption } from '../../support/binding-error.js';
import { FUNCTION, LIST, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';

/** The maps that a simulation reads: at least one. */
export type SimulationMaps = readonly [ActionMap, ...ActionMap[]];

/** The reader of one map, as `useActionMap` returns it. */
type ReaderOf<Map> = Map extends ActionMap<infer MapActions> ? ActionReader<MapActions> : never;

/** A reader for each map. */
export type ReadersOf<Maps extends SimulationMaps> = {
  readonly [Index in keyof Maps]: ReaderOf<Maps[Index]>;
};

/** What a recorder wraps: a reader for each map, or the reader itself if there is one map. */
export type SimulationInput<Maps extends SimulationMaps> =
  ReadersOf<Maps> | (Maps['length'] extends 1 ? ReaderOf<Maps[0]> : never);

/** All that a step may depend on, beside the state. The object is reused. */
export interface SimulationTick<Maps extends SimulationMaps = SimulationMaps> {
  /** The reader of the first map. */
  readonly input: ReaderOf<Maps[0]>;
  /** A reader for each of the simulation's `maps`. */
  readonly inputs: ReadersOf<Maps>;
  /** Seconds since the previous step. */
  readonly dt: number;
  /** The loop's time in ms, as it was when the step was recorded. */
  readonly time: number;
  /** The number of steps before this one. */
  readonly tick: number;
  /** A seeded `Math.random`. */
  random(this: void): number;
  /** Adds a line to a flight recorder's log. Elsewhere it does nothing. */
  log(this: void, message: string): void;
}

/** The part of a game that can be recorded and replayed: its state, and the step that changes it. */
export interface Simulation<State = unknown, Maps extends SimulationMaps = SimulationMaps> {
  /** One map for each reader. For two players, name their map twice. */
  readonly maps: Maps;
  /** Makes the state that a round starts with. */
  create(this: void, random: () => number): State;
  /** Changes the state in place. It must depend on nothing but its arguments. */
  step(this: void, state: State, tick: SimulationTick<Maps>): void;
  /** With `load`, makes checkpoints possible. For plain data, `JSON.stringify`. */
  save?(this: void, state: NoInfer<State>): string;
  /** Undoes `save`, also that of an earlier build: it fills in the fields added since. */
  load?(this: void, saved: string): NoInfer<State>;
  /** Sums the state up after each step, so that a replay can name the first tick that differs. */
  hash?(this: void, state: NoInfer<State>): number | string;
}

/** Describes a game's state and step, and infers their types. The result is inert. */
export function defineSimulation<State, const Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
): Simulation<State, Maps> {
  if (DEV) {
    checkOptions('defineSimulation', simulation, {
      maps: LIST,
      create: FUNCTION,
      step: FUNCTION,
      save: FUNCTION,
      load: FUNCTION,
      hash: FUNCTION,
    });
    const { maps, create, step, save, load } = simulation;
    if (
      !maps?.length ||
      !maps.every((map) => map?.actions) ||
      !create ||
      !step ||
      !save !== !load
    ) {
      const problem =
        'A simulation needs `maps` (a list of action maps), `create` and `step`, and takes `save` and `load` only together.';
      throw invalidOption(problem);
    }
  }
  return simulation;
}
