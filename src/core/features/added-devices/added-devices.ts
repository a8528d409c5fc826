import { once } from '../../support/cleanups.js';
import type { Engine } from '../../manager/engine.js';
import { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import { Unit } from '../../runtime/signals/unit.js';
import type { DeviceDefinition } from '../../devices/contract/define-device.js';
import { runDevice, type DeviceRecord } from '../../devices/contract/run-device.js';

interface Counted extends DeviceRecord {
  users: number;
  remove?: () => void;
}

/** Counts the users of each device that a game adds. The `DeviceHost` starts and stops it. */
class AddedDevices {
  /** A device's error has changed. */
  readonly failures: Observers;
  private readonly byName = new Map<string, Counted>();

  constructor(private readonly engine: Engine) {
    this.failures = new Observers(engine.errors.report);
  }

  find({ name }: DeviceDefinition): DeviceRecord | undefined {
    return this.byName.get(name);
  }

  /** The device stays until each of its users has removed it. */
  add(definition: DeviceDefinition): () => void {
    const known = this.byName.get(definition.name);
    const added = known?.definition === definition ? known : this.addFirst(definition);
    added.users++;
    return once(() => {
      if (--added.users) return;
      added.remove?.();
      this.byName.delete(definition.name);
      this.failures.notify();
    });
  }

  private addFirst(definition: DeviceDefinition): Counted {
    const added: Counted = { definition, users: 0 };
    added.remove = this.engine.devices.add(new Unit(this.engine, definition), (unit, listeners) => {
      // Listeners look for it if it fails as it starts.
      this.byName.set(definition.name, added);
      runDevice(added, unit, listeners, this.failures.notify);
    });
    this.byName.set(definition.name, added);
    return added;
  }
}

export const addedDevicesOf = /* @__PURE__ */ onePer((engine: Engine) => new AddedDevices(engine));
