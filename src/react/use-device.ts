import type { DeviceDefinition } from '../core/devices/define-device.js';
import { useCommitEffect, useRunningEngine } from './effects.js';

/** Adds a device while the component is mounted. Define the device outside the component. */
export function useDevice(
  device: DeviceDefinition,
  { enabled = true }: { readonly enabled?: boolean } = {},
): void {
  const engine = useRunningEngine();
  useCommitEffect(
    () => (enabled ? engine.devices.add(device) : undefined),
    [engine, device, enabled],
  );
}
