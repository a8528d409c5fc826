import {
  RingRecorder,
  type FlightRecorder,
  type FlightRecorderOptions,
} from '../../features/replay/flight-recorder.js';
import type {
  Simulation,
  SimulationInput,
  SimulationMaps,
} from '../../features/replay/simulation.js';
import { once } from '../../support/cleanups.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/**
 * Makes a recorder that can stay on in production. Until `dispose`, each error that the manager
 * hears gets a `report`. Nothing is sent anywhere.
 */
export function createFlightRecorder<State, Maps extends SimulationMaps>(
  manager: InputManager,
  simulation: Simulation<State, Maps>,
  input: SimulationInput<NoInfer<Maps>>,
  options: FlightRecorderOptions = {},
): FlightRecorder<State> & { dispose(this: void): void } {
  const engine = engineOf(manager);
  const recorder = new RingRecorder(engine, simulation as unknown as Simulation, input, options);
  return Object.assign(recorder as FlightRecorder<State>, { dispose: once(recorder.watch()) });
}
