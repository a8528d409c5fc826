import { Unit } from '../../runtime/signals/unit.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import type { Observers } from '../../support/observers.js';
import type { DeviceDefinition } from './define-device.js';
import {
  runDevice,
  type DeviceRecord,
  type DeviceSurroundings,
  type StartAdded,
} from './run-device.js';
import { UnitSender } from './sender.js';

/** Runs every device, built in or added, while the manager runs. */
export class DeviceHost {
  /** A device has been dropped, or one that was has gone. */
  readonly failures: Observers;
  private readonly records = new Map<string, DeviceRecord>();
  /** What stops each one that runs. */
  private readonly running = new Map<DeviceRecord, () => void>();
  private isRunning = false;

  constructor(
    private readonly surroundings: DeviceSurroundings,
    /** Binds the maps again, since the controls that they can have are others. */
    private readonly rebind: () => void,
  ) {
    this.failures = surroundings.errors.createObservers();
  }

  find(name: string): DeviceRecord | undefined {
    return this.records.get(name.toLowerCase());
  }

  /** Adds a device until the returned function is called. */
  add(definition: DeviceDefinition, startAdded?: StartAdded): () => void {
    const { surroundings, records } = this;
    const { byName } = surroundings.units;
    const key = definition.name.toLowerCase();
    if (records.has(key)) {
      const problem = DEV
        ? `Two different devices are named "${definition.name}". Rename one.`
        : '';
      throw bindingError('duplicate-device', problem);
    }
    const unit = new Unit(surroundings.transaction, definition);
    const record = { definition, startAdded, sender: new UnitSender(surroundings, unit) };
    const removeDevice = () => {
      this.stopOne(record);
      records.delete(key);
      byName.delete(key);
      this.rebind();
      this.failures.notify();
    };
    records.set(key, record);
    byName.set(key, unit);
    try {
      this.rebind();
    } catch (error) {
      removeDevice();
      throw error;
    }
    this.startOne(record);
    return removeDevice;
  }

  start(): void {
    this.isRunning = true;
    for (const record of this.records.values()) this.startOne(record);
  }

  stop(): void {
    this.isRunning = false;
    for (const record of this.records.values()) this.stopOne(record);
  }

  private startOne(record: DeviceRecord): void {
    if (!this.isRunning || this.running.has(record)) return;
    runDevice(
      record,
      this.surroundings,
      (stop) => this.running.set(record, stop),
      this.failures.notify,
    );
  }

  private stopOne(record: DeviceRecord): void {
    const stop = this.running.get(record) ?? record.sender.cancel;
    this.running.delete(record);
    stop();
  }
}
