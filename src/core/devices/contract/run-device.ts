import { DeviceError, EngineError } from '../../support/engine-error.js';
import type { Listeners } from '../../support/listeners.js';
import { Unit } from '../../runtime/signals/unit.js';
import type { DeviceDefinition, DeviceUnit, HostContext, StartedDevice } from './define-device.js';
import { emit } from './emit.js';

/** What the game can know of a device that it added. */
export interface DeviceRecord {
  readonly definition: DeviceDefinition;
  /** Returns whether the device was still running, and its `output` took the message. */
  send?: (message: unknown) => boolean;
  /** Why it was dropped. */
  error?: EngineError | undefined;
}

/**
 * Starts an added device, which runs until `listeners` are removed. If its code throws or rejects
 * it is stopped early, and harms no other.
 */
export function runDevice(
  added: DeviceRecord,
  unit: Unit,
  listeners: Listeners,
  onFailure: () => void,
): void {
  const device = added.definition;
  const { engine } = unit;
  const { devices, page, scheduler } = engine;
  const cleanups: (() => void)[] = [];
  let isStopped = false;

  function report(cause: unknown): void {
    const message = `The device "${device.name}" failed and was dropped.`;
    const context = { device: unit.kind };
    added.error =
      cause instanceof EngineError ? cause : new DeviceError(message, { cause, context });
    engine.errors.report(added.error);
    onFailure();
  }

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    for (const other of devices.connected.slice())
      if (other.device === device) devices.disconnect(other);
    unit.cancel();
    for (const cleanup of cleanups) cleanUp(cleanup);
  }

  /** One that throws or rejects keeps no other from running. */
  function cleanUp(cleanup: () => unknown): void {
    try {
      const result = cleanup();
      if (result instanceof Promise) result.catch(report);
    } catch (error) {
      report(error);
    }
  }

  function fail(error: unknown): void {
    if (isStopped) return;
    stop();
    report(error);
  }

  /** Runs the device's own code, and returns whether the device survived it. */
  function guard<Argument>(work: (argument: Argument) => unknown, argument: Argument): boolean {
    try {
      const result = work(argument);
      if (result instanceof Promise) result.catch(fail);
    } catch (error) {
      fail(error);
    }
    return !isStopped;
  }

  function adopt(started: StartedDevice<never>): void {
    const { stop: cleanup, output } =
      typeof started === 'function' ? { stop: started } : (started ?? {});
    if (isStopped) return cleanup && cleanUp(cleanup);
    if (cleanup) cleanups.push(cleanup);
    if (output) added.send = (message) => !isStopped && guard(output, message as never);
  }

  function connect(id: string): DeviceUnit {
    const other = new Unit(engine, device, id);
    other.isConnected = !isStopped;
    if (!isStopped) devices.connect(other);
    // The game gets the unit itself, which it can hand to a lobby's `assign`.
    return Object.assign(other, {
      emit: emit.bind(undefined, other),
      disconnect: () => devices.disconnect(other),
    });
  }

  function poll(callback: () => void): void {
    if (isStopped) return;
    cleanups.push(
      scheduler.polls.add(() => isStopped || guard(callback, undefined)),
      scheduler.everyFrame(() => {}),
    );
  }

  const context: HostContext = {
    engine,
    unit,
    view: page.view,
    element: page.element,
    emit: (control, x, y) => !isStopped && emit(unit, control, x, y),
    cancel: unit.cancel,
    connect,
    poll,
    fail,
  };
  added.error = undefined;
  listeners.add(stop);
  guard(() => {
    const started = device.start(context);
    return started instanceof Promise ? started.then(adopt) : adopt(started);
  }, undefined);
}
