import { once } from '../cleanups.js';
import type { DeviceLookup } from '../controls/resolve.js';
import type { Engine } from '../engine.js';
import { bindingError } from '../errors/binding-error.js';
import { DeviceError, EngineError } from '../errors/engine-error.js';
import { remove } from '../lists.js';
import { Observers } from '../observers.js';
import type { DeviceDefinition, HostContext, StartedDevice } from './define-device.js';
import { Unit } from './unit.js';

interface Entry {
  /** The device's own unit, for one that does not come in several. */
  readonly unit: Unit;
  users: number;
  stop?: () => void;
  /** Its output channel, while it runs. */
  send?: (message: unknown) => boolean;
  error?: EngineError | undefined;
}

/** Starts and stops the devices, and keeps one that fails from harming the others. */
export class DeviceHost {
  /** The units that come and go, in the order in which they connected. */
  readonly connected: Unit[] = [];
  /** Hears a unit connect or disconnect, before the game does. */
  readonly changes: Observers<Unit>;
  /** A device's `error` has changed. */
  readonly failures: Observers;
  /** By name. The game has them and has switched them off, so binding them is no mistake. */
  readonly disabled = new Map<string, DeviceDefinition>();
  private readonly entries = new Map<string, Entry>();
  private isRunning = false;

  constructor(private readonly engine: Engine) {
    this.changes = new Observers(engine.errors.report);
    this.failures = new Observers(engine.errors.report);
  }

  readonly lookup: DeviceLookup = (name) =>
    (this.unitOf(name)?.device ?? this.disabled.get(name))?.controls;

  /** The kinds of the added devices that have controls to bind. */
  get kinds(): string[] {
    return [...this.entries.values()].flatMap(({ unit }) =>
      unit === this.engine.keyboard || Object.keys(unit.device.controls).length ? unit.kind : [],
    );
  }

  entryOf(name: string): Entry | undefined {
    return this.entries.get(name.toLowerCase());
  }

  unitOf(name: string): Unit | undefined {
    return this.entryOf(name)?.unit;
  }

  /** Counted: the device stays until each of its users has removed it. */
  add(device: DeviceDefinition): () => void {
    const key = device.name.toLowerCase();
    const entry: Entry = this.entries.get(key) ?? {
      unit: new Unit(this.engine, device, device.name),
      users: 0,
    };
    if (entry.unit.device !== device) {
      const problem = `Two different devices are named "${device.name}". Rename one.`;
      throw bindingError('duplicate-device', problem);
    }
    const removeDevice = once(() => {
      if (--entry.users) return;
      entry.stop?.();
      this.entries.delete(key);
      this.failures.notify();
      this.engine.rebind();
    });
    if (entry.users++) return removeDevice;
    this.entries.set(key, entry);
    try {
      this.engine.rebind();
    } catch (error) {
      removeDevice();
      throw error;
    }
    if (this.isRunning) this.startDevice(entry);
    return removeDevice;
  }

  start(): void {
    this.isRunning = true;
    for (const entry of this.entries.values()) this.startDevice(entry);
  }

  stop(): void {
    this.isRunning = false;
    for (const entry of this.entries.values()) entry.stop?.();
  }

  connect<Connected extends Unit>(unit: Connected): Connected {
    this.engine.batch(() => {
      this.connected.push(unit);
      this.announce(unit, 'connect');
    });
    return unit;
  }

  disconnect(unit: Unit): void {
    if (!this.connected.includes(unit)) return;
    this.engine.batch(() => {
      unit.cancel();
      unit.isConnected = false;
      remove(this.connected, unit);
      this.announce(unit, 'disconnect');
    });
  }

  private announce(unit: Unit, type: 'connect' | 'disconnect'): void {
    this.changes.notify(unit);
    const player = unit.player < 0 ? undefined : unit.player;
    this.engine.announce(type, { device: unit.kind, id: unit.id, player });
  }

  private startDevice(entry: Entry): void {
    const { engine } = this;
    const { unit } = entry;
    const { device } = unit;
    const cleanups: (() => void)[] = [];
    let isStopped = false;

    const report = (cause: unknown) => {
      const message = `The device "${device.name}" failed and was dropped.`;
      const context = { device: unit.kind };
      entry.error =
        cause instanceof EngineError ? cause : new DeviceError(message, { cause, context });
      engine.errors.report(entry.error);
      this.failures.notify();
    };
    const stop = () => {
      if (isStopped) return;
      isStopped = true;
      for (const other of this.connected.slice()) if (other.device === device) other.disconnect();
      unit.cancel();
      try {
        for (const cleanup of cleanups) cleanup();
      } catch (error) {
        report(error);
      }
    };
    const fail = (error: unknown) => {
      if (isStopped) return;
      stop();
      report(error);
    };
    /** Runs the device's own code, which may throw or reject. */
    const guard = <Argument>(work: (argument: Argument) => unknown, argument: Argument) => {
      try {
        const result = work(argument);
        if (result instanceof Promise) result.catch(fail);
      } catch (error) {
        fail(error);
      }
      return !isStopped;
    };
    const adopt = (started: StartedDevice<never>) => {
      const { stop: cleanup, output } =
        typeof started === 'function' ? { stop: started } : (started ?? {});
      if (isStopped) return cleanup?.();
      if (cleanup) cleanups.push(cleanup);
      if (output) entry.send = (message) => !isStopped && guard(output, message as never);
    };
    const context: HostContext = {
      engine,
      unit,
      view: engine.page.view,
      element: engine.page.element,
      emit: (control, x, y) => !isStopped && unit.emit(control, x, y),
      cancel: unit.cancel,
      connect: (id) => {
        const added = new Unit(engine, device, id);
        added.isConnected = !isStopped;
        return isStopped ? added : this.connect(added);
      },
      poll: (callback) => {
        if (isStopped) return;
        cleanups.push(
          engine.scheduler.polls.add(() => guard(callback, undefined)),
          engine.scheduler.everyFrame(() => {}),
        );
      },
      fail,
    };

    entry.stop = stop;
    entry.error = undefined;
    guard(() => {
      const started = device.start(context);
      return started instanceof Promise ? started.then(adopt) : adopt(started);
    }, undefined);
  }
}
