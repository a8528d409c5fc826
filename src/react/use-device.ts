import { useMemo, useSyncExternalStore } from 'react';
import type { ControlShapes } from '../core/controls/names.js';
import type { DeviceDefinition } from '../core/devices/define-device.js';
import type { EngineError } from '../core/errors/engine-error.js';
import { useCommitEffect, useRunningEngine } from './internal/effects.js';

export interface UseDeviceOptions {
  /** `false` stops and removes the device. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

interface AddedDevice<Output> {
  /** Hands a message to the device's `output`. Returns whether it was running and took it. */
  send(this: void, message: Output): boolean;
  /** Why the device was dropped. Switching `enabled` off and on tries again. */
  readonly error: EngineError | undefined;
}

/**
 * Adds a device while the component is mounted. Define the device outside the component. It
 * renders only when the device fails.
 */
export function useDevice<Output = never>(
  device: DeviceDefinition<ControlShapes, Output>,
  { enabled = true }: UseDeviceOptions = {},
): AddedDevice<Output> {
  const { devices } = useRunningEngine();
  const error = useSyncExternalStore(
    useMemo(() => devices.failures.add.bind(devices.failures), [devices]),
    () => devices.entryOf(device.name)?.error,
    () => undefined,
  );
  useCommitEffect(() => {
    if (enabled) return devices.add(device);
    devices.disabled.set(device.name, device);
    return () => void devices.disabled.delete(device.name);
  }, [devices, device, enabled]);
  return useMemo(
    () => ({ send: (message) => !!devices.entryOf(device.name)?.send?.(message), error }),
    [devices, device, error],
  );
}
