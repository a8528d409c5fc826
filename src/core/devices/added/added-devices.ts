import { once } from '../../cleanups.js';
import type { Engine } from '../../engine.js';
import { DeviceError, EngineError } from '../../errors/engine-error.js';
import { Observers } from '../../observers.js';
import { onePer } from '../../one-per.js';
import { Unit } from '../unit.js';
import type { DeviceDefinition } from './define-device.js';
import { runDevice, type RunningDevice } from './run-device.js';

interface Added {
  users: number;
  remove?: () => void;
  running?: RunningDevice;
  error?: EngineError | undefined;
}

/** The devices that a game has added to one manager. */
class AddedDevices {
  /** A device's error has changed. */
  readonly failures: Observers;
  readonly #added = new Map<DeviceDefinition, Added>();
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.failures = new Observers(engine.errors.report);
  }

  /** Counted: the device stays until each of its users has removed it. */
  add(device: DeviceDefinition): () => void {
    const added = this.#added.get(device) ?? this.#addFirst(device);
    added.users++;
    return once(() => {
      if (--added.users) return;
      added.remove?.();
      this.#added.delete(device);
      this.failures.notify();
    });
  }

  /** Why the device was dropped. */
  errorOf(device: DeviceDefinition): EngineError | undefined {
    return this.#added.get(device)?.error;
  }

  /** Returns whether the device was running and took the message. */
  send(device: DeviceDefinition, message: unknown): boolean {
    return !!this.#added.get(device)?.running?.send(message);
  }

  #addFirst(device: DeviceDefinition): Added {
    const added: Added = { users: 0 };
    const unit = new Unit(this.#engine, device);
    const report = (cause: unknown) => {
      const message = `The device "${device.name}" failed and was dropped.`;
      const context = { device: unit.kind };
      added.error =
        cause instanceof EngineError ? cause : new DeviceError(message, { cause, context });
      this.#engine.errors.report(added.error);
      this.failures.notify();
    };
    // It may fail as it starts, and listeners then look for its error.
    this.#added.set(device, added);
    try {
      added.remove = this.#engine.devices.add(unit, () => {
        added.error = undefined;
        added.running = runDevice(device, unit, report);
        return added.running.stop;
      });
    } catch (error) {
      this.#added.delete(device);
      throw error;
    }
    return added;
  }
}

export const addedDevicesOf = /* @__PURE__ */ onePer((engine: Engine) => new AddedDevices(engine));
