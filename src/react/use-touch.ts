import { fingersOf, touchDevice, type Finger } from '../core/devices/touch/touch.js';
import { useEngine } from './internal/context.js';
import { useDevice, type UseDeviceOptions } from './use-device.js';

/**
 * Adds the `Touch.*` controls while mounted. It returns the fingers on the game, oldest first, as
 * one array that is kept up to date: read it in a loop. It never renders.
 *
 * @returns A list with these for each finger.
 */
export function useTouch(options?: UseDeviceOptions): readonly Finger[] {
  useDevice(touchDevice, options);
  return fingersOf(useEngine().page);
}
