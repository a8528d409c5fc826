import { Unit } from '../unit.js';
import type { DeviceDefinition, DeviceUnit, HostContext, StartedDevice } from './define-device.js';
import { emit } from './emit.js';

export interface RunningDevice {
  readonly stop: () => void;
  /** Returns whether it was still running, and its `output` took the message. */
  readonly send: (message: unknown) => boolean;
}

/** Starts an added device. If its code throws or rejects it is stopped, and harms no other. */
export function runDevice(
  device: DeviceDefinition,
  unit: Unit,
  report: (error: unknown) => void,
): RunningDevice {
  const { engine } = unit;
  const { devices, page, scheduler } = engine;
  const cleanups: (() => void)[] = [];
  let output: ((message: never) => unknown) | undefined;
  let isStopped = false;

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    for (const other of devices.connected.slice())
      if (other.device === device) devices.disconnect(other);
    unit.cancel();
    try {
      for (const cleanup of cleanups) cleanup();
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
    const parts = typeof started === 'function' ? { stop: started } : (started ?? {});
    if (isStopped) return parts.stop?.();
    if (parts.stop) cleanups.push(parts.stop);
    output = parts.output;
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
      scheduler.polls.add(() => guard(callback, undefined)),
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
  guard(() => {
    const started = device.start(context);
    return started instanceof Promise ? started.then(adopt) : adopt(started);
  }, undefined);

  return { stop, send: (message) => !isStopped && !!output && guard(output, message as never) };
}
