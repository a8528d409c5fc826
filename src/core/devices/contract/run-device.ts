import type { Runtime } from '../../runtime/runtime.js';
import { Unit } from '../../runtime/signals/unit.js';
import { DeviceError, EngineError } from '../../support/engine-error.js';
import { Cleanups } from '../../support/cleanups.js';
import type { Page } from '../page/page.js';
import type { DeviceContext, DeviceDefinition, DeviceUnit } from './define-device.js';
import { UnitSender } from './sender.js';

/** What devices run on. */
export interface DeviceSurroundings extends Runtime {
  readonly page: Page;
}

/** One run of a device, from its start to its stop. */
export interface DeviceRun {
  readonly record: DeviceRecord;
  /** Keeps a cleanup for the stop, or runs it if that has been. */
  readonly own: (cleanup: () => unknown) => void;
  /** Runs the device's own code, whose failure drops it. */
  readonly attempt: <Argument>(work: (argument: Argument) => unknown, argument: Argument) => void;
  readonly isStopped: () => boolean;
}

/** Starts an added device, with what the built-in ones never use and the base bundle so lacks. */
export type StartAdded = (context: DeviceContext, run: DeviceRun) => unknown;

/** A device that a manager has, running or not. */
export interface DeviceRecord {
  readonly definition: DeviceDefinition;
  readonly sender: UnitSender;
  readonly startAdded: StartAdded | undefined;
  /** Returns whether the device was still running, and its `output` took the message. */
  send?: (message: unknown) => boolean;
  /** Why it was dropped. */
  error?: EngineError | undefined;
}

/**
 * Starts a device. It hands `keep` what stops it before the device's own code runs, since that may
 * restart the manager. If that code throws or rejects, the device stops early and harms no other.
 */
export function runDevice(
  record: DeviceRecord,
  host: DeviceSurroundings,
  keep: (stop: () => void) => void,
  onFailure: () => void,
): void {
  const { definition: device, sender, startAdded } = record;
  const { errors, transaction, scheduler, units, router, page } = host;
  const cleanups = new Set<() => unknown>();
  const listeners = new Cleanups();
  let needsFramesForUnits = false;
  let isStopped = false;

  function report(cause: unknown): void {
    const message = `The device "${device.name}" failed and was dropped.`;
    const context = { device: sender.unit.kind };
    record.error =
      cause instanceof EngineError ? cause : new DeviceError(message, { cause, context });
    errors.report(record.error);
    onFailure();
  }

  /** Runs the device's own code. */
  function attempt<Argument>(
    work: (argument: Argument) => unknown,
    argument: Argument,
    onError = fail,
  ): void {
    try {
      const result = work(argument);
      if (result instanceof Promise) result.catch(onError);
    } catch (error) {
      onError(error);
    }
  }

  /** Keeps a cleanup for the stop, or runs it if that has been. One that fails holds up no other. */
  function own(cleanup: () => unknown): void {
    if (isStopped) attempt(cleanup, undefined, report);
    else cleanups.add(cleanup);
  }

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    listeners.run();
    sender.cancel();
    cleanups.forEach(own);
  }

  function fail(error: unknown): void {
    if (isStopped) return;
    stop();
    report(error);
  }

  /** A listener that throws may have missed a release. Its device goes on, with nothing held. */
  function recover(error: unknown): void {
    sender.cancel();
    for (const unit of units.connected) if (unit.device === device) router.cancelUnit(unit);
    errors.report(error);
  }

  function connect(id: string, given?: object): DeviceUnit {
    const unit = Object.assign(new Unit(transaction, device, id), given, { isConnected: false });
    const other = new UnitSender(host, unit);
    const stopFrames = needsFramesForUnits ? scheduler.everyFrame() : undefined;
    const disconnect = () => {
      cleanups.delete(disconnect);
      stopFrames?.();
      if (!unit.isConnected) return;
      unit.isParked = isStopped;
      transaction.run(() => {
        other.cancel();
        units.setConnected(unit, false);
      });
    };
    own(disconnect);
    if (!isStopped) transaction.run(() => units.setConnected(unit, true));
    return { sender: other, cancel: other.cancel, disconnect } as DeviceUnit;
  }

  function poll(callback: () => void, needsFrames = true): void {
    const run = () => {
      sender.time = scheduler.now;
      attempt(callback, undefined);
    };
    own(scheduler.polls.add(run));
    if (needsFrames) own(scheduler.everyFrame());
    else needsFramesForUnits = true;
  }

  const context: Omit<DeviceContext, 'emit' | 'setPresent'> = {
    sender,
    page,
    services: host,
    view: page.view,
    element: page.element,
    cancel: sender.cancel,
    listen(
      target: EventTarget,
      type: string,
      listener: EventListener,
      options?: AddEventListenerOptions,
    ) {
      const hear = sender.timed((event) => attempt(listener, event, recover));
      if (isStopped) return;
      listeners.listen(target, type, hear, options);
      if (target === page.view && !options?.capture)
        listeners.add(page.stopped.add((event) => event.type === type && hear(event)));
    },
    onInputLost: (callback) => own(router.cancellations.add(() => attempt(callback, undefined))),
    connect,
    poll,
    fail,
  };
  record.error = undefined;
  keep(stop);
  attempt((given) => {
    if (startAdded) return startAdded(given, { record, own, attempt, isStopped: () => isStopped });
    const cleanup = device.start(given) as (() => void) | undefined;
    return cleanup && own(cleanup);
  }, context as DeviceContext);
}
