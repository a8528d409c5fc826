import { useMemo } from 'react';
import {
  checkTilt,
  createTilt,
  type TiltActions,
  type TiltOptions,
  type TiltState,
} from '../core/devices/tilt/tilt.js';
import { DEV } from '../core/support/dev.js';
import type { UseDeviceOptions } from './use-device.js';
import { useSharedDevice } from './use-shared-device.js';

/** The options of `useTilt`. */
export type UseTiltOptions = TiltOptions & UseDeviceOptions;

/** What `useTilt` returns. */
export type UseTiltResult = TiltState & TiltActions;

/** Adds the `Tilt.Lean` control while mounted. It renders when the status changes. */
export function useTilt({ enabled, ...options }: UseTiltOptions = {}): UseTiltResult {
  if (DEV) checkTilt(options);
  const [state, { request, recenter }] = useSharedDevice(createTilt, {
    ...options,
    enabled,
  });
  return useMemo(() => ({ ...state, request, recenter }), [state, request, recenter]);
}
