import type { DeviceLookup } from '../controls/resolve.js';
import { DEV } from '../dev.js';
import type { Engine } from '../engine.js';
import { bindingError } from '../errors/binding-error.js';
import { remove } from '../lists.js';
import { Observers } from '../observers.js';
import type { Device, Unit } from './unit.js';

/** Starts a device, given its own unit, and returns what stops it. */
type Driver = (unit: Unit) => (() => void) | undefined;

interface Entry {
  readonly unit: Unit;
  readonly driver: Driver | undefined;
  stop?: (() => void) | undefined;
}

/** Knows the devices by name, and runs them while the manager runs. */
export class DeviceHost {
  /** The units that come and go, in the order in which they connected. */
  readonly connected: Unit[] = [];
  /** Hears a unit connect or disconnect, before the game does. */
  readonly changes: Observers<Unit>;
  /** By name. The game has them and has switched them off, so binding them is no mistake. */
  readonly disabled = new Map<string, Device>();
  /** By their names in lower case. */
  readonly entries = new Map<string, Entry>();
  #isRunning = false;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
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
      this.#halt(entry);
      this.entries.delete(name.toLowerCase());
      this.#engine.rebind();
    };
    this.entries.set(name.toLowerCase(), entry);
    try {
      this.#engine.rebind();
    } catch (error) {
      removeDevice();
      throw error;
    }
    if (this.#isRunning) this.#run(entry);
    return removeDevice;
  }

  start(): void {
    this.#isRunning = true;
    for (const entry of this.entries.values()) this.#run(entry);
  }

  stop(): void {
    this.#isRunning = false;
    for (const entry of this.entries.values()) this.#halt(entry);
  }

  connect<Connected extends Unit>(unit: Connected): Connected {
    this.#engine.batch(() => {
      this.connected.push(unit);
      this.changes.notify(unit);
    });
    return unit;
  }

  disconnect(unit: Unit): void {
    if (!this.connected.includes(unit)) return;
    this.#engine.batch(() => {
      unit.cancel();
      unit.isConnected = false;
      remove(this.connected, unit);
      this.changes.notify(unit);
    });
  }

  #run(entry: Entry): void {
    const { unit, driver } = entry;
    entry.stop ??= driver?.(unit);
    // A device may remove itself, or stop the manager, as it starts.
    if (!this.#isRunning || this.unitOf(unit.device.name) !== unit) this.#halt(entry);
  }

  #halt(entry: Entry): void {
    const { stop } = entry;
    entry.stop = undefined;
    stop?.();
    entry.unit.cancel();
  }
}

/** The kinds of the devices that have controls to bind. */
export function deviceKindsOf({ devices, keyboard }: Engine): string[] {
  return [...devices.entries.values()].flatMap(({ unit }) =>
    unit === keyboard || Object.keys(unit.device.controls).length ? unit.kind : [],
  );
}
