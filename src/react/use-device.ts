import { useMemo } from 'react';
import type { DeviceDefinition } from '../core/devices/contract/define-device.js';
import { addDevice } from '../core/features/added-devices/added-devices.js';
import type { ControlShapes } from '../core/model/controls/names.js';
import type { EngineError } from '../core/support/engine-error.js';
import { useEngineEffect, useRunningEngine } from './internal/effects.js';
import { useStore } from './internal/store.js';

/** The options of `useDevice` and `useTouch`. */
export interface UseDeviceOptions {
  /** `false` stops and removes the device. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

/** What `useDevice` returns. */
export interface UseDeviceResult<Output> {
  /** Hands a message to the device's `output`. Returns whether it was running and took it. */
  send(this: void, message: Output): boolean;
  /** Why the device was dropped. Switching `enabled` off and on tries again. */
  readonly error: EngineError | undefined;
}

/**
 * Adds a device while the component is mounted. Define the device outside the component. It renders
 * only when the device fails.
 *
 * @param device - From `defineDevice`.
 */
export function useDevice<Output = never>(
  device: DeviceDefinition<ControlShapes, Output>,
  { enabled = true }: UseDeviceOptions = {},
): UseDeviceResult<Output> {
  const engine = useRunningEngine();
  const { devices } = engine;
  const { name } = device;
  const error = useStore({
    initial: undefined,
    getState: () => devices.find(name)?.error,
    subscribe: devices.failures.add,
  });
  useEngineEffect(engine, () => {
    if (enabled) return addDevice(engine, device);
    engine.units.disabled.set(device.name, device);
    return () => void engine.units.disabled.delete(device.name);
  }, [engine, device, enabled]);
  return useMemo(
    () => ({ send: (message) => !!devices.find(name)?.send?.(message), error }),
    [devices, name, error],
  );
}
