import type { DeviceDefinition } from '../../devices/contract/define-device.js';
import type { ControlShapes } from '../../model/controls/names.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';

/** Hands a message to an added device's `output`. Returns whether it was running and took it. */
export function sendToDevice<Output>(
  manager: InputManager,
  device: DeviceDefinition<ControlShapes, Output>,
  message: NoInfer<Output>,
): boolean {
  return !!engineOf(manager).devices.find(device.name)?.send?.(message);
}
