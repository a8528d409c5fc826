import { useEffect, useInsertionEffect, useState } from 'react';
import {
  RingRecorder,
  type FlightRecorder,
  type FlightRecorderOptions,
} from '../core/features/replay/flight-recorder.js';
import {
  LIMIT_NOTICE,
  RECORDER_RULES,
  TapeRecorder,
  type Recorder,
  type RecorderOptions,
} from '../core/features/replay/recorder.js';
import type {
  Simulation,
  SimulationInput,
  SimulationMaps,
} from '../core/features/replay/simulation.js';
import { checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { EngineError } from '../core/support/engine-error.js';
import { toList } from '../core/support/lists.js';
import { useEngine } from './internal/context.js';
import { useCommitEffect } from './internal/effects.js';

/** Keeps one recorder for as long as its readers stay, and gives it the latest simulation. */
function useKeptRecorder<Kept extends TapeRecorder>(
  simulation: unknown,
  input: unknown,
  create: (simulation: Simulation) => Kept,
): Kept {
  const latest = simulation as Simulation;
  const readers = toList(input);
  const [kept, keep] = useState(() => create(latest));
  const isCurrent =
    readers.length === kept.inputs.length &&
    kept.inputs.every(({ source }, i) => source === readers[i]);
  const recorder = isCurrent ? kept : create(latest);
  // React drops this render and starts again with the new recorder.
  if (!isCurrent) keep(recorder);
  useInsertionEffect(() => recorder.runner.setSimulation(latest));
  return recorder;
}

/**
 * Makes a simulation's state and records its play: `useGameLoop(recorder.step)`. The recorder is
 * stable, reads its options once, and never causes a render.
 *
 * @param simulation - From `defineSimulation`.
 * @param input - A reader from `useActionMap`, or one for each of the simulation's maps.
 */
export function useRecorder<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  input: SimulationInput<NoInfer<Maps>>,
  options: RecorderOptions = {},
): Recorder<State> {
  if (DEV) checkOptions('useRecorder', options, RECORDER_RULES);
  const { errors } = useEngine();
  // It goes to no boundary, since the game plays on.
  const {
    onLimit = () => errors.report(new EngineError(LIMIT_NOTICE, { code: 'recorder-full' })),
  } = options;
  const create = (latest: Simulation) => new TapeRecorder(latest, input, { ...options, onLimit });
  return useKeptRecorder(simulation, input, create) as Recorder<State>;
}

/**
 * A `useRecorder` that can stay on in production. It keeps the last 30 s, and gives each error a
 * `report`, which the recovery screen offers for download. Nothing is sent anywhere.
 *
 * @param simulation - From `defineSimulation`, with `save` and `load`.
 * @param input - A reader from `useActionMap`, or one for each of the simulation's maps.
 */
export function useFlightRecorder<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  input: SimulationInput<NoInfer<Maps>>,
  options: FlightRecorderOptions = {},
): FlightRecorder<State> {
  const engine = useEngine();
  const create = (latest: Simulation) => new RingRecorder(engine, latest, input, options);
  const recorder = useKeptRecorder(simulation, input, create);
  // The layout effect is in time for the first frame. The passive one outlasts an unmount by a
  // boundary, which reports a render error only after the layout effects are gone.
  useCommitEffect(() => recorder.watch(), [recorder]);
  useEffect(() => recorder.watch(), [recorder]);
  return recorder as FlightRecorder<State>;
}
