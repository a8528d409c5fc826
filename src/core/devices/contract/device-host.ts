import type { DeviceLookup } from '../../model/controls/resolve.js';
import { DEV } from '../../support/dev.js';
import type { Engine } from '../../manager/engine.js';
import { bindingError } from '../../support/binding-error.js';
import { remove } from '../../support/lists.js';
import { Observers } from '../../support/observers.js';
import { Listeners } from '../../support/listeners.js';
import type { Device, Unit } from '../../runtime/signals/unit.js';

/** Starts a device, given its own unit. The host stops it by removing all that it adds to `listeners`. */
type Driver = (unit: Unit, listeners: Listeners) => void;

interface Entry {
  readonly unit: Unit;
  readonly driver: Driver | undefined;
  /** There while the device runs. */
  listeners?: Listeners | undefined;
}

/** Knows the devices by name, and runs them while the manager runs. */
export class DeviceHost {
  /** The units that come and go, in the order in which they connected. */
  readonly connected: Unit[] = [];
  /** Hears a unit connect or disconnect, before the game does. */
  readonly changes: Observers<Unit>;
  /** The same for the game, once seats and lobbies are up to date. */
  readonly announcements: Observers<Unit>;
  /** By name. The game has them and has switched them off, so binding them is no mistake. */
  readonly disabled = new Map<string, Device>();
  /** By their names in lower case. */
  readonly entries = new Map<string, Entry>();
  private isRunning = false;

  constructor(private readonly engine: Engine) {
    this.announcements = new Observers(engine.errors.report);
    this.changes = new Observers(engine.errors.report);
  }

  readonly lookup: DeviceLookup = (name) =>
    (this.unitOf(name)?.device ?? this.disabled.get(name))?.controls;

  /** A device's own unit. For one that comes in several, it never emits. */
  unitOf(name: string): Unit | undefined {
    return this.entries.get(name.toLowerCase())?.unit;
  }

  /** Adds the unit's device until the returned function is called. */
  add(unit: Unit, driver?: Driver): () => void {
    const { name } = unit.device;
    if (this.unitOf(name)) {
      const problem = DEV ? `Two different devices are named "${name}". Rename one.` : '';
      throw bindingError('duplicate-device', problem);
    }
    const entry: Entry = { unit, driver };
    const removeDevice = () => {
      this.stopOne(entry);
      this.entries.delete(name.toLowerCase());
      this.engine.rebind();
    };
    this.entries.set(name.toLowerCase(), entry);
    try {
      this.engine.rebind();
    } catch (error) {
      removeDevice();
      throw error;
    }
    this.startOne(entry);
    return removeDevice;
  }

  start(): void {
    this.isRunning = true;
    for (const entry of this.entries.values()) this.startOne(entry);
  }

  stop(): void {
    this.isRunning = false;
    for (const entry of this.entries.values()) this.stopOne(entry);
  }

  connect<Connected extends Unit>(unit: Connected): Connected {
    this.engine.batch(() => {
      this.connected.push(unit);
      this.announce(unit);
    });
    return unit;
  }

  disconnect(unit: Unit): void {
    if (!this.connected.includes(unit)) return;
    this.engine.batch(() => {
      unit.cancel();
      unit.isConnected = false;
      remove(this.connected, unit);
      this.announce(unit);
    });
  }

  /** A device may restart the manager as it starts, so it counts as running before it is called. */
  private startOne(entry: Entry): void {
    if (!this.isRunning || entry.listeners) return;
    entry.listeners = new Listeners();
    entry.driver?.(entry.unit, entry.listeners);
  }

  private stopOne(entry: Entry): void {
    const { listeners, unit } = entry;
    entry.listeners = undefined;
    listeners?.removeAll();
    unit.cancel();
  }

  private announce(unit: Unit): void {
    this.changes.notify(unit);
    this.announcements.notify(unit);
  }
}

/** The kinds of the devices that have controls to bind. */
export function deviceKindsOf({ devices, keyboard }: Engine): string[] {
  return [...devices.entries.values()].flatMap(({ unit }) =>
    unit === keyboard || Object.keys(unit.device.controls).length ? unit.kind : [],
  );
}
