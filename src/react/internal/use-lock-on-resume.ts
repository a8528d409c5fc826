import { createContext, useContext, useEffect, useMemo, useRef } from 'react';
import type { PointerLockActions } from '../../core/devices/pointer-lock/pointer-lock.js';
import type { Observers } from '../../core/support/observers.js';

/** Told when the game of the shell around runs, at first and after each of the shell's screens. */
export const StartsContext = /* @__PURE__ */ createContext<Observers | undefined>(undefined);

/** Takes back a pointer lock that a pause of the shell ended, but not one that the game gave up. */
export function useLockOnResume(
  isLocked: boolean,
  { lock, unlock }: PointerLockActions,
): PointerLockActions {
  const starts = useContext(StartsContext);
  const isWanted = useRef(false);
  useEffect(() => {
    isWanted.current ||= isLocked;
  }, [isLocked]);
  useEffect(() => starts?.add(() => isWanted.current && lock()), [starts, lock]);
  return useMemo(
    () => ({
      lock,
      unlock() {
        isWanted.current = false;
        unlock();
      },
    }),
    [lock, unlock],
  );
}
