import { useMemo } from 'react';
import {
  checkPointerLock,
  createPointerLock,
  type PointerLockActions,
  type PointerLockOptions,
  type PointerLockState,
} from '../core/devices/pointer-lock/pointer-lock.js';
import { DEV } from '../core/support/dev.js';
import { useLockOnResume } from './internal/use-lock-on-resume.js';
import type { UseDeviceOptions } from './use-device.js';
import { useSharedDevice } from './use-shared-device.js';

/** The options of `usePointerLock`. */
export type UsePointerLockOptions = PointerLockOptions & UseDeviceOptions;

/** What `usePointerLock` returns. */
export type UsePointerLockResult = PointerLockState & PointerLockActions;

/**
 * Mouse look: a click on the game locks the pointer. While this is mounted and unlocked, mouse
 * bindings are inactive. It renders when the status changes.
 */
export function usePointerLock({
  enabled,
  ...options
}: UsePointerLockOptions = {}): UsePointerLockResult {
  if (DEV) checkPointerLock(options);
  const [state, device] = useSharedDevice(createPointerLock, {
    ...options,
    enabled,
  });
  const actions = useLockOnResume(state.status === 'locked', device);
  return useMemo(() => ({ ...state, ...actions }), [state, actions]);
}
